//! Answers and their verdicts.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use serde::Serialize;

use crate::{
    expression::{Expression, Numeral},
    hand::Hand,
    rational::Rational,
    read::{self, ReadError},
    solver::is_solvable,
};

/// Reads an answer and judges it.
///
/// ```
/// use point24_core::{Verdict, judge};
///
/// let hand = "1 2 3 4".parse()?;
/// assert_eq!(judge(&hand, 24, "4 × (1+2+3) = 24"), Verdict::Correct);
/// assert_eq!(judge(&hand, 24, "1+2+3+4"), Verdict::WrongValue { value: 10.into() });
/// assert_eq!(judge(&hand, 24, "4*3*2").name(), "wrong_cards");
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn judge(hand: &Hand, target: i64, answer: &str) -> Verdict {
    answer.parse().map_or_else(Verdict::Unreadable, |answer: Answer| answer.judge(hand, target))
}

/// What a player says of a hand. In JSON it is its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// This makes the target.
    Expression(Expression),
    /// Nothing makes the target. It is written `impossible`.
    Impossible,
}

impl Answer {
    /// The first verdict that applies.
    pub fn judge(&self, hand: &Hand, target: i64) -> Verdict {
        match self {
            Self::Expression(expression) => {
                uses_each_card_once(expression, hand).unwrap_or_else(|| makes(expression, target))
            }
            Self::Impossible if is_solvable(hand, target) => Verdict::WrongClaim,
            Self::Impossible => Verdict::Correct,
        }
    }
}

/// The verdict on an expression that breaks this rule.
fn uses_each_card_once(expression: &Expression, hand: &Hand) -> Option<Verdict> {
    let (mut missing, mut extra) = (hand.numbers().to_vec(), Vec::new());
    for number in expression.numbers() {
        match missing.iter().position(|&card| Some(card) == number.get()) {
            Some(place) => _ = missing.remove(place),
            None => extra.push(number.clone()),
        }
    }
    (!missing.is_empty() || !extra.is_empty()).then_some(Verdict::WrongCards { missing, extra })
}

fn makes(expression: &Expression, target: i64) -> Verdict {
    match expression.evaluate() {
        Ok(value) if value == target.into() => Verdict::Correct,
        Ok(value) => Verdict::WrongValue { value },
        // The numbers of a hand cannot overflow.
        Err(_) => Verdict::DivisionByZero,
    }
}

impl From<Expression> for Answer {
    fn from(expression: Expression) -> Self {
        Self::Expression(expression)
    }
}

impl FromStr for Answer {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        const CLAIMS: [&str; 4] = ["impossible", "no solution", "无解", "無解"];
        text.parse()
            .map(Self::Expression)
            .or_else(|error| read::says(text, &CLAIMS).then_some(Self::Impossible).ok_or(error))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expression(expression) => expression.fmt(f),
            Self::Impossible => f.pad("impossible"),
        }
    }
}

common::serde_as_text!(Answer);

/// What an answer is worth. In JSON its [name](Self::name) is under `verdict`, beside its fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The text is no answer.
    Unreadable(ReadError),
    /// The expression does not use each card exactly once.
    WrongCards {
        /// The cards left out.
        missing: Vec<u32>,
        /// The numbers that are not in the hand, or not that often.
        extra: Vec<Numeral>,
    },
    /// A divisor is worth 0.
    DivisionByZero,
    /// The expression makes another number.
    WrongValue {
        /// What it makes.
        value: Rational,
    },
    /// The hand was called impossible, but it has a solution.
    WrongClaim,
    /// The expression makes the target, or the hand is impossible as claimed.
    Correct,
}

impl Verdict {
    /// A stable word for the verdict, such as `wrong_cards`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::WrongCards { .. } => "wrong_cards",
            Self::DivisionByZero => "division_by_zero",
            Self::WrongValue { .. } => "wrong_value",
            Self::WrongClaim => "wrong_claim",
            Self::Correct => "correct",
        }
    }

    /// Whether the answer scores.
    pub fn is_correct(&self) -> bool {
        matches!(self, Self::Correct)
    }
}
