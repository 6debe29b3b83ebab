use alloc::string::String;

use serde::{Deserialize, Serialize};

use crate::{expression::Expression, puzzle::Puzzle};

/// Why a text is not an expression, and where.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, thiserror::Error)]
#[error("{fault} (column {column})")]
pub struct ReadError {
    column: usize,
    #[serde(rename = "reason", serialize_with = "Fault::serialize_reason")]
    #[serde(deserialize_with = "Fault::deserialize_reason")]
    fault: Fault,
}

impl ReadError {
    /// The place of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong there.
    pub fn fault(&self) -> &Fault {
        &self.fault
    }
}

/// What makes a text unreadable.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// There is no expression at all.
    #[error("there is no expression")]
    Empty,
    /// This word or sign has no place in arithmetic.
    #[error("{0:?} is not a number, an operator or a bracket")]
    Unknown(String),
    /// A number has decimals, which no card does.
    #[error("a card is a whole number")]
    Decimal,
    /// A number or an opening bracket should be here.
    #[error("a number is missing")]
    MissingNumber,
    /// Two numbers stand side by side.
    #[error("an operator is missing between two numbers")]
    MissingOperator,
    /// This bracket is never closed.
    #[error("a bracket is never closed")]
    Unclosed,
    /// This bracket closes nothing.
    #[error("a bracket was never opened")]
    Unopened,
    /// An equals sign has more than a number on both of its sides.
    #[error("only a number may follow the equals sign")]
    Equation,
    /// Brackets are nested deeper than [`Expression::MAX_DEPTH`].
    #[error("brackets are nested more than {} deep", Expression::MAX_DEPTH)]
    TooDeep,
    /// A working has more than [`Puzzle::MAX_STEPS`] expressions and results.
    #[error("the working has more than {} parts", Puzzle::MAX_STEPS)]
    TooManySteps,
}

impl Fault {
    /// A stable word for the fault, such as `unclosed_bracket`.
    pub fn reason(&self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Unknown(_) => "unknown_symbol",
            Self::Decimal => "decimal",
            Self::MissingNumber => "missing_number",
            Self::MissingOperator => "missing_operator",
            Self::Unclosed => "unclosed_bracket",
            Self::Unopened => "unopened_bracket",
            Self::Equation => "equation",
            Self::TooDeep => "too_deep",
            Self::TooManySteps => "too_many_steps",
        }
    }

    pub(crate) fn at(self, column: usize) -> ReadError {
        ReadError { column, fault: self }
    }

    fn serialize_reason<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.reason())
    }

    /// Reads a fault from its reason. A [`Fault::Unknown`] gets an empty word, as the JSON does not
    /// hold the word.
    fn deserialize_reason<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        use Fault::*;
        let reason = String::deserialize(from)?;
        let of_signs = [Empty, Unknown(String::new()), Decimal, MissingNumber, MissingOperator];
        let mut all =
            of_signs.into_iter().chain([Unclosed, Unopened, Equation, TooDeep, TooManySteps]);
        all.find(|fault| fault.reason() == reason)
            .ok_or_else(|| serde::de::Error::custom("unknown reason"))
    }
}
