//! How hard people find a hand.
//!
//! A person hits on each solution with a chance that falls off with the effort it takes, and a hand
//! is as easy as those chances add up to. The weights were fitted to the solve rates of players at
//! 4nums.com, as published by the authors of Tree of Thoughts (princeton-nlp/tree-of-thought-llm).
//!
//! **Stability:** graded deals depend on these figures, so they are frozen with the seed.

use core::{fmt, ops::ControlFlow};

use serde::{Deserialize, Serialize};

use crate::{
    hand::Hand,
    rational::Operator,
    solver::{Exact, Problem, Tree, Twins, each_candidate, opposite_of_negative},
};

// The effort of any step.
const DIVISION: f64 = 0.48;
const FRACTION: f64 = 3.45;
const NEGATIVE: f64 = 2.55;
// The effort of a value on the way: large ones are hard to hold, and factors of the target beckon.
const SIZE: f64 = 0.82;
const FACTOR: f64 = -0.51;
// The effort of the last step.
const CARD_TIMES_THE_REST: f64 = 0.67;
const GROUPS_NOT_MULTIPLIED: f64 = -1.70;
// From the sum of the chances to the log-odds of the difficulty.
const BASE: f64 = -0.66;
const EASE: f64 = -1.11;
const HOLDS_AN_ACE: f64 = -0.83;

/// How hard people find it to make `target`, from 0 to 1, or `None` if it cannot be made.
///
/// For four cards and 24 it estimates the share of solvable hands that are easier. Other hands and
/// targets are measured by the same formula. The figure has four decimals, and is the same on every
/// platform and in every release.
///
/// ```
/// use point24_core::difficulty;
///
/// assert!(difficulty(&"1 1 4 6".parse()?, 24) < difficulty(&"1 4 5 6".parse()?, 24));
/// assert_eq!(difficulty(&"1 1 1 1".parse()?, 24), None);
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn difficulty(hand: &Hand, target: i64) -> Option<f64> {
    without_negation(hand, target).or_else(|| without_negation(hand, opposite_of_negative(target)?))
}

/// The difficulty of the solutions that have no leading minus, if there are any.
pub(crate) fn without_negation(hand: &Hand, target: i64) -> Option<f64> {
    let (problem, mut chances) = (Problem::new(hand, target), None);
    let _ = each_candidate(&problem, Twins::Apart, |tree| {
        if let Some(effort) = effort(tree, &problem) {
            *chances.get_or_insert(0.0) += libm::exp(-effort);
        }
        ControlFlow::Continue(())
    });
    let ace = if hand.numbers().contains(&1) { HOLDS_AN_ACE } else { 0.0 };
    let log_odds = BASE + EASE * libm::log(chances?) + ace;
    Some(libm::round(1e4 / (1.0 + libm::exp(-log_odds))) / 1e4)
}

/// What it takes to find a tree, if it is a solution.
fn effort(tree: Tree, problem: &Problem) -> Option<f64> {
    let mut effort = 0.0;
    // Each part folds to how many cards it has.
    problem.fold::<i128, _>(
        tree,
        |_| 1,
        |left, operator, right, value| {
            let cards = left.folded + right.folded;
            let by_one = left.value.is_one() || right.value.is_one();
            let lone_card = left.folded.min(right.folded) == 1;
            effort += step_effort(operator, value);
            effort += match operator {
                _ if cards < problem.numbers().len() => holding_effort(value, problem.target()),
                Operator::Multiply if lone_card && !by_one => CARD_TIMES_THE_REST,
                Operator::Multiply => 0.0,
                _ if lone_card => 0.0,
                _ => GROUPS_NOT_MULTIPLIED,
            };
            cards
        },
    )?;
    Some(effort)
}

fn step_effort(operator: Operator, value: Exact) -> f64 {
    DIVISION * f64::from(operator == Operator::Divide)
        + FRACTION * f64::from(value.whole().is_none())
        + NEGATIVE * f64::from(value.is_negative())
}

fn holding_effort(value: Exact, target: i64) -> f64 {
    let is_factor = value.whole().is_some_and(|whole| whole > 0 && i128::from(target) % whole == 0);
    SIZE * libm::log1p(value.magnitude()) + FACTOR * f64::from(is_factor)
}

/// A band of [`difficulty`]. Each holds about a third of the hands that make 24.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// Below 0.35.
    Easy,
    /// From 0.35, and below 0.65.
    Medium,
    /// From 0.65.
    Hard,
}

impl Grade {
    /// The grades, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The band that a difficulty falls in.
    pub fn of(difficulty: f64) -> Self {
        match difficulty {
            ..0.35 => Self::Easy,
            ..0.65 => Self::Medium,
            _ => Self::Hard,
        }
    }

    /// `easy`, `medium` or `hard`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
