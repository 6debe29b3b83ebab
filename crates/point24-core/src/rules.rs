//! The two sets of rules.

use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    countdown, difficulty, evaluate::Operation, expression::Expression, hand::Hand, solver,
};

/// What an answer may do with the numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rules {
    /// Each number exactly once. A step may make a fraction, zero or less.
    #[default]
    Classic,
    /// Any of the numbers, each at most once. Every step makes a positive whole number.
    Countdown,
}

impl Rules {
    /// All of them.
    pub const ALL: &[Self] = &[Self::Classic, Self::Countdown];

    /// `classic` or `countdown`.
    pub fn name(self) -> &'static str {
        ["classic", "countdown"][self as usize]
    }

    /// Whether an answer must use every number.
    pub fn uses_every_number(self) -> bool {
        self == Self::Classic
    }

    /// [`is_solvable`](crate::is_solvable), by these rules.
    pub fn is_solvable(self, hand: &Hand, target: i64) -> bool {
        match self {
            Self::Classic => solver::is_solvable(hand, target),
            Self::Countdown => countdown::fewest_numbers(hand, target).is_some(),
        }
    }

    /// [`solve`](crate::solve), by these rules. In Countdown those with the fewest numbers come
    /// first, and none has a step that only gives one of its two numbers back.
    pub fn solve(self, hand: &Hand, target: i64) -> Vec<Expression> {
        match self {
            Self::Classic => solver::solve(hand, target),
            Self::Countdown => countdown::solutions(hand, target).collect(),
        }
    }

    /// The first that [`solve`](Self::solve) gives, which in Countdown is found sooner.
    pub fn simplest(self, hand: &Hand, target: i64) -> Option<Expression> {
        match self {
            Self::Classic => solver::solve(hand, target).into_iter().next(),
            Self::Countdown => countdown::solutions(hand, target).next(),
        }
    }

    /// [`difficulty`](crate::difficulty()), by these rules. In Countdown it goes by how many of the
    /// numbers it takes: up to four is easy, five is medium and six is hard.
    pub fn difficulty(self, hand: &Hand, target: i64) -> Option<f64> {
        match self {
            Self::Classic => difficulty::difficulty(hand, target),
            Self::Countdown => countdown::fewest_numbers(hand, target).map(countdown::difficulty),
        }
    }

    pub(crate) fn allows(self, step: &Operation) -> bool {
        self == Self::Classic || step.value.denominator() == 1 && step.value.numerator() > 0
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
