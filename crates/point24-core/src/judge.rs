//! Answers and their verdicts.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    evaluate::Operation,
    expression::{Expression, Numeral},
    hand::Hand,
    puzzle::Puzzle,
    rational::Rational,
    read::{self, ReadError},
};

/// Reads an answer and judges it by the classic rules. [`Puzzle`] has the other rules.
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
    Puzzle::new(hand.clone(), target).judge(answer)
}

/// A player's answer to a hand. In JSON it is its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// An expression that is meant to make the target.
    Expression(Expression),
    /// A claim that nothing makes the target. It is written `impossible`.
    Impossible,
}

impl Answer {
    /// Judges the answer by the classic rules. Of several faults, the first found is the verdict.
    pub fn judge(&self, hand: &Hand, target: i64) -> Verdict {
        Puzzle::new(hand.clone(), target).judge_answer(self)
    }
}

impl From<Expression> for Answer {
    fn from(expression: Expression) -> Self {
        Self::Expression(expression)
    }
}

pub(crate) fn says_impossible(text: &str) -> bool {
    #[rustfmt::skip]
    const CLAIMS: &[&str] = &[
        "impossible", "it's impossible", "it is impossible", "not possible", "no solution",
        "no solutions", "there is no solution", "unsolvable", "can't be done", "cannot be done",
        "it can't be done", "it cannot be done", "无解", "無解", "此题无解", "此題無解", "没有解",
        "沒有解", "没有答案", "沒有答案", "无答案", "無答案", "不可能", "算不出来", "算不出來", "算不出",
        "凑不出来", "湊不出來", "凑不出", "湊不出",
    ];
    read::says(text, CLAIMS)
}

/// Whether the text says in words that the writer cannot do the hand.
pub(crate) fn gives_up(text: &str) -> bool {
    #[rustfmt::skip]
    const WORDS: &[&str] = &[
        "skip", "don't know", "dont know", "i don't know", "i dont know", "i do not know", "idk",
        "no idea", "不会", "不會", "我不会", "我不會", "不会做", "不會做", "我不会做", "我不會做",
        "不会算", "不會算", "不知道", "我不知道", "跳过", "跳過",
    ];
    read::says(text, WORDS)
}

/// Whether the text is what a pupil writes in place of an answer.
pub(crate) fn gives_no_answer(text: &str) -> bool {
    gives_up(text) || read::says(text, &["pass", "?", "-", "/", "n/a"])
}

impl FromStr for Answer {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        text.parse()
            .map(Self::Expression)
            .or_else(|error| says_impossible(text).then_some(Self::Impossible).ok_or(error))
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

/// The verdict on an answer. In JSON its [name](Self::name) is under `verdict`, beside its fields.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The text is no answer.
    Unreadable(ReadError),
    /// The expression does not use each card exactly once, or in Countdown at most once.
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
        /// The expression's value.
        value: Rational,
    },
    /// The hand was called impossible, but it has a solution.
    WrongClaim,
    /// The expression makes the target, or the hand is impossible as claimed.
    Correct,
    /// In Countdown, a step does not make a positive whole number.
    #[non_exhaustive]
    IllegalStep {
        /// The first such step.
        step: Operation,
    },
    /// A step does not fit in 128 bits, which takes more numbers than a [`Hand`] has.
    TooLarge,
    /// More numbers than a [`Hand`] has were called impossible, and that cannot be checked.
    Undecided,
    /// The answer is given in steps, and the arithmetic of one of them is false.
    #[non_exhaustive]
    WrongStep {
        /// The first such step.
        step: WrongStep,
    },
}

/// A step whose arithmetic is false, such as `1+3=5`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WrongStep {
    /// What stands before the equals sign.
    pub expression: Expression,
    /// The value that the writer claims for the expression.
    pub claimed: Rational,
    /// The expression's true value.
    pub value: Rational,
}

impl WrongStep {
    /// Parses what `Display` writes. `None` unless the step is indeed false.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (expression, claimed) = text.split_once('=')?;
        let (expression, claimed) = (expression.parse::<Expression>().ok()?, claimed.parse().ok()?);
        let value = expression.evaluate().ok().filter(|&value| value != claimed)?;
        Some(Self { expression, claimed, value })
    }
}

/// The step as the writer has it: `1+3=5`.
impl fmt::Display for WrongStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.expression, self.claimed)
    }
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
            Self::IllegalStep { .. } => "illegal_step",
            Self::TooLarge => "too_large",
            Self::Undecided => "undecided",
            Self::WrongStep { .. } => "wrong_step",
        }
    }

    /// Whether the answer scores.
    pub fn is_correct(&self) -> bool {
        matches!(self, Self::Correct)
    }
}
