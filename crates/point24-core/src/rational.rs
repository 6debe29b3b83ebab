//! Exact arithmetic.

use core::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// One of the four operations.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operator {
    /// `+`
    #[serde(rename = "+")]
    Add,
    /// `-`
    #[serde(rename = "-")]
    Subtract,
    /// `*`
    #[serde(rename = "*")]
    Multiply,
    /// `/`
    #[serde(rename = "/")]
    Divide,
}

/// How tightly a piece of an expression holds together, loosest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Precedence {
    Sum,
    Product,
    Negation,
    Number,
}

impl Operator {
    pub(crate) const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    /// The operator in ASCII.
    pub const fn symbol(self) -> char {
        b"+-*/"[self as usize] as char
    }

    pub(crate) const fn precedence(self) -> Precedence {
        match self {
            Self::Add | Self::Subtract => Precedence::Sum,
            Self::Multiply | Self::Divide => Precedence::Product,
        }
    }

    pub(crate) const fn commutes(self) -> bool {
        matches!(self, Self::Add | Self::Multiply)
    }

    /// Whether the left and the right operand need parentheses. Equals are read left to right.
    pub(crate) fn encloses(self, left: Precedence, right: Precedence) -> (bool, bool) {
        (left < self.precedence(), right <= self.precedence())
    }
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

/// An exact number in lowest terms, written `24`, `-3` or `49/2`. In JSON it is that text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rational {
    numerator: i128,
    denominator: i128,
}

impl Rational {
    /// The number above the line, which bears the sign.
    pub const fn numerator(self) -> i128 {
        self.numerator
    }

    /// The number below the line: 1 for a whole number, and never less.
    pub const fn denominator(self) -> i128 {
        self.denominator
    }

    pub(crate) const fn whole(number: i128) -> Self {
        Self { numerator: number, denominator: 1 }
    }

    pub(crate) const fn negated(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }

    pub(crate) fn apply(self, operator: Operator, right: Self) -> Result<Self, EvaluateError> {
        if operator == Operator::Divide && right.numerator == 0 {
            return Err(EvaluateError::DivisionByZero);
        }
        self.checked(operator, right).ok_or(EvaluateError::TooLarge)
    }

    fn checked(self, operator: Operator, right: Self) -> Option<Self> {
        let (a, b, c, d) = (self.numerator, self.denominator, right.numerator, right.denominator);
        let (numerator, denominator) = match operator {
            Operator::Add => (a.checked_mul(d)?.checked_add(c.checked_mul(b)?)?, b.checked_mul(d)?),
            Operator::Subtract => {
                (a.checked_mul(d)?.checked_sub(c.checked_mul(b)?)?, b.checked_mul(d)?)
            }
            Operator::Multiply => (a.checked_mul(c)?, b.checked_mul(d)?),
            Operator::Divide => (a.checked_mul(d)?, b.checked_mul(c)?),
        };
        let divisor = gcd(numerator.checked_abs()?, denominator.checked_abs()?);
        let divisor = divisor * denominator.signum();
        Some(Self { numerator: numerator / divisor, denominator: denominator / divisor })
    }
}

fn gcd(mut a: i128, mut b: i128) -> i128 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

impl From<i64> for Rational {
    fn from(number: i64) -> Self {
        Self::whole(number.into())
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator {
            1 => write!(f, "{}", self.numerator),
            _ => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl FromStr for Rational {
    type Err = ParseRationalError;

    fn from_str(text: &str) -> Result<Self, ParseRationalError> {
        let (above, below) = text.split_once('/').unwrap_or((text, "1"));
        let whole = |digits: &str| digits.parse().map(Self::whole).or(Err(ParseRationalError));
        whole(above)?.apply(Operator::Divide, whole(below)?).or(Err(ParseRationalError))
    }
}

common::serde_as_text!(Rational);

/// A text that is neither a whole number nor a fraction, within 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a whole number or a fraction")]
#[non_exhaustive]
pub struct ParseRationalError;

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EvaluateError {
    /// A divisor is worth 0.
    #[error("it divides by zero")]
    DivisionByZero,
    /// A step does not fit in 128 bits. The numbers of a [`Hand`](crate::Hand) never cause this.
    #[error("a number in it has more than 38 digits")]
    TooLarge,
}
