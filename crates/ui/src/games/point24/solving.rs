//! What `solve` says of a hand.

use point24_core::{Expression, Grade, Hand, Rules, countdown};
use serde::Serialize;

use crate::{say, text::prefs::Prefs};

#[derive(Debug, Serialize)]
pub struct Solved {
    cards: Hand,
    target: i64,
    pub solvable: bool,
    solutions: Vec<Expression>,
    distinct: usize,
    difficulty: Option<f64>,
    grade: Option<Grade>,
    #[serde(flatten)]
    nearest: Option<Nearest>,
}

/// The best that can be done in Countdown when the target cannot be made.
#[derive(Debug, Serialize)]
pub(super) struct Nearest {
    #[serde(rename = "nearest")]
    pub value: i64,
    #[serde(rename = "nearest_solution")]
    pub solution: Expression,
}

impl Nearest {
    pub fn of(cards: &Hand, target: i64, rules: Rules) -> Option<Self> {
        let value = (rules == Rules::Countdown).then(|| countdown::nearest(cards, target))?;
        Some(Self { value, solution: rules.simplest(cards, value)? })
    }
}

impl Solved {
    /// Without `all`, only the simplest solution is kept.
    pub fn new(cards: Hand, target: i64, rules: Rules, all: bool) -> Self {
        let mut solutions = rules.solve(&cards, target);
        let (distinct, solvable) = (solutions.len(), !solutions.is_empty());
        solutions.truncate(if all { distinct } else { 1 });
        let difficulty = solvable.then(|| rules.difficulty(&cards, target)).flatten();
        let nearest = (!solvable).then(|| Nearest::of(&cards, target, rules)).flatten();
        let grade = difficulty.map(Grade::of);
        Self { cards, target, solvable, solutions, distinct, difficulty, grade, nearest }
    }

    pub fn text(&self, prefs: &Prefs) -> String {
        let Self { cards, target, .. } = self;
        match (self.difficulty, &self.nearest) {
            (Some(difficulty), _) => {
                let heading = say!(
                    prefs,
                    "point24-solved",
                    cards = cards,
                    count = self.distinct,
                    grade = say!(prefs, format!("point24-grade-{}", Grade::of(difficulty))),
                    difficulty = format!("{difficulty:.2}"),
                );
                let lines =
                    self.solutions.iter().map(|solution| format!("\n  {solution} = {target}"));
                heading + &lines.collect::<String>()
            }
            (None, Some(Nearest { value, solution })) => {
                let heading =
                    say!(prefs, "point24-nearest", cards = cards, target = target, value = value);
                format!("{heading}\n  {solution} = {value}")
            }
            (None, None) => say!(prefs, "point24-unsolvable", cards = cards, target = target),
        }
    }
}
