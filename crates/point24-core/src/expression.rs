//! Expressions, kept in postfix order.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::rational::{Operator, Precedence, Rational};

/// A whole number as an answer wrote it, however long. In JSON it is a number, or its digits as
/// text if it does not fit in 32 bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Numeral(Digits);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
enum Digits {
    Few(u32),
    Many(Box<str>),
}

impl Numeral {
    /// The number, if it fits in 32 bits.
    pub fn get(&self) -> Option<u32> {
        match self.0 {
            Digits::Few(number) => Some(number),
            Digits::Many(_) => None,
        }
    }

    pub(crate) fn from_digits(digits: &str) -> Self {
        let many = |_| Digits::Many(digits.trim_start_matches('0').into());
        Self(digits.parse().map_or_else(many, Digits::Few))
    }

    pub(crate) fn wide(&self) -> Option<i128> {
        match &self.0 {
            Digits::Few(number) => Some((*number).into()),
            Digits::Many(digits) => digits.parse().ok(),
        }
    }
}

impl<'de> Deserialize<'de> for Numeral {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match Digits::deserialize(from)? {
            Digits::Few(number) => Ok(number.into()),
            Digits::Many(text) if !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit()) => {
                Ok(Self::from_digits(&text))
            }
            Digits::Many(_) => Err(de::Error::custom("a numeral is made of digits")),
        }
    }
}

impl From<u32> for Numeral {
    fn from(number: u32) -> Self {
        Self(Digits::Few(number))
    }
}

impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Digits::Few(number) => number.fmt(f),
            Digits::Many(digits) => digits.fmt(f),
        }
    }
}

/// One word of an expression in postfix order. In JSON it is its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Token {
    /// Goes on the stack.
    Number(Numeral),
    /// Replaces the top two values by their result.
    Operator(Operator),
    /// Changes the sign of the top value. It is written `neg`.
    Negate,
}

impl Token {
    /// The postfix for a value: a number, with a minus and a denominator if it has them.
    pub(crate) fn of_value(value: Rational) -> impl Iterator<Item = Self> {
        let number =
            |number: i128| Self::Number(Numeral::from_digits(&number.unsigned_abs().to_string()));
        let below = (value.denominator() > 1)
            .then(|| [number(value.denominator()), Self::Operator(Operator::Divide)]);
        let minus = (value.numerator() < 0).then_some(Self::Negate);
        [number(value.numerator())].into_iter().chain(minus).chain(below.into_iter().flatten())
    }

    pub(crate) fn precedence(&self) -> Precedence {
        match self {
            Self::Number(_) => Precedence::Number,
            Self::Operator(operator) => operator.precedence(),
            Self::Negate => Precedence::Negation,
        }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Operator(operator) => operator.fmt(f),
            Self::Negate => f.pad("neg"),
        }
    }
}

impl Serialize for Token {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A well-formed arithmetic expression.
///
/// `FromStr` reads it as people write it. `Display` writes digits, `+-*/`, and only the
/// parentheses that the order of its steps needs; in JSON it is that text.
///
/// ```
/// let answer: point24_core::Expression = "Answer: [K − J] × (Q) ÷ A = 24".parse()?;
/// assert_eq!(answer.to_string(), "(13-11)*12/1");
///
/// let postfix: Vec<_> = answer.postfix().iter().map(|token| token.to_string()).collect();
/// assert_eq!(postfix, ["13", "11", "-", "12", "*", "1", "/"]);
/// # Ok::<(), point24_core::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression(Vec<Token>);

impl Expression {
    /// How deep parentheses may be nested.
    pub const MAX_DEPTH: usize = 200;

    /// The expression in postfix order.
    pub fn postfix(&self) -> &[Token] {
        &self.0
    }

    /// The caller vouches that the tokens leave one value on a stack, and never run it dry.
    pub(crate) fn from_postfix(tokens: Vec<Token>) -> Self {
        Self(tokens)
    }

    pub(crate) fn negated(mut self) -> Self {
        self.0.push(Token::Negate);
        self
    }

    /// Takes its numbers out of `cards`, and gives those that were not there.
    pub(crate) fn take_from(&self, cards: &mut Vec<u32>) -> Vec<Numeral> {
        let is_extra = |number: &&Numeral| {
            let place = cards.iter().position(|&card| Some(card) == number.get());
            place.map(|place| cards.remove(place)).is_none()
        };
        self.numbers().filter(is_extra).cloned().collect()
    }

    pub(crate) fn numbers(&self) -> impl Iterator<Item = &Numeral> {
        self.0.iter().filter_map(|token| match token {
            Token::Number(number) => Some(number),
            _ => None,
        })
    }
}

/// The top of a stack that is running an [`Expression`].
pub(crate) fn operand<T>(stack: &mut Vec<T>) -> T {
    stack.pop().expect("an expression has an operand for each operator")
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let enclose = |text: String, needed| if needed { alloc::format!("({text})") } else { text };
        let mut stack: Vec<(String, Precedence)> = Vec::new();
        for token in &self.0 {
            let text = match token {
                Token::Number(number) => number.to_string(),
                Token::Negate => {
                    let (text, inner) = operand(&mut stack);
                    String::from("-") + &enclose(text, inner < Precedence::Number)
                }
                Token::Operator(operator) => {
                    let (right, left) = (operand(&mut stack), operand(&mut stack));
                    let needed = operator.encloses(left.1, right.1);
                    let mut text = enclose(left.0, needed.0);
                    text.push(operator.symbol());
                    text + &enclose(right.0, needed.1)
                }
            };
            stack.push((text, token.precedence()));
        }
        f.pad(&operand(&mut stack).0)
    }
}
