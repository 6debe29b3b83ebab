//! All that is known of a hand once it has been solved.

use alloc::vec::Vec;

use serde::Serialize;

use crate::{countdown, difficulty::Grade, expression::Expression, hand::Hand, rules::Rules};

/// A hand with its solutions and its difficulty. Its JSON is that of `point24 solve`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Solved {
    /// The hand.
    pub cards: Hand,
    /// The number to be made.
    pub target: i64,
    /// Whether it can be made.
    pub solvable: bool,
    /// The distinct solutions, simplest first, or only the first of them.
    pub solutions: Vec<Expression>,
    /// How many distinct solutions there are.
    pub distinct: usize,
    /// How [hard](Rules::difficulty) it is, if it can be solved.
    pub difficulty: Option<f64>,
    /// The grade that this difficulty falls in.
    pub grade: Option<Grade>,
    /// In Countdown, the best that can be done if it cannot be solved.
    #[serde(flatten)]
    pub nearest: Option<Nearest>,
}

/// The best that can be done in Countdown when the target cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Nearest {
    /// The [nearest](countdown::nearest) value that can be made.
    #[serde(rename = "nearest")]
    pub value: i64,
    /// The simplest way to make it.
    #[serde(rename = "nearest_solution")]
    pub solution: Expression,
}

impl Nearest {
    /// The nearest result in Countdown. `None` by the classic rules, where only the target counts.
    pub fn of(cards: &Hand, target: i64, rules: Rules) -> Option<Self> {
        let value = (rules == Rules::Countdown).then(|| countdown::nearest(cards, target))?;
        Some(Self { value, solution: rules.simplest(cards, value)? })
    }
}

impl Solved {
    /// Solves a hand. Without `all`, only the simplest solution is kept.
    pub fn new(cards: Hand, target: i64, rules: Rules, all: bool) -> Self {
        let mut solutions = rules.solve(&cards, target);
        let (distinct, solvable) = (solutions.len(), !solutions.is_empty());
        solutions.truncate(if all { distinct } else { 1 });
        let difficulty = solvable.then(|| rules.difficulty(&cards, target)).flatten();
        let nearest = (!solvable).then(|| Nearest::of(&cards, target, rules)).flatten();
        let grade = difficulty.map(Grade::of);
        Self { cards, target, solvable, solutions, distinct, difficulty, grade, nearest }
    }
}
