//! Expressions as they stand in a working, where a number may be the result of an earlier step.

use alloc::vec::Vec;

use super::error::{Fault, ReadError};
use crate::{
    expression::{Expression, Token, operand},
    rational::{Operator, Rational},
};

/// A token, or a number that no card can be.
#[derive(Clone, Debug)]
pub(super) enum Term {
    Token(Token),
    Decimal { value: Rational, decimals: usize, column: usize },
    Fraction(Rational),
}

impl Term {
    pub(super) fn is_number(&self) -> bool {
        !matches!(self, Self::Token(Token::Operator(_) | Token::Negate))
    }

    /// How many digits a number has after its point.
    pub(super) fn decimals(&self) -> usize {
        if let Self::Decimal { decimals, .. } = self { *decimals } else { 0 }
    }

    /// What a number is worth, unless it does not fit in 128 bits.
    pub(super) fn value(&self) -> Option<Rational> {
        match self {
            Self::Token(Token::Number(number)) => number.wide().map(Rational::whole),
            Self::Token(_) => None,
            Self::Decimal { value, .. } | Self::Fraction(value) => Some(*value),
        }
    }
}

/// What terms in postfix order are worth, if anything.
pub(super) fn value(postfix: &[Term]) -> Option<Rational> {
    let mut stack: Vec<Rational> = Vec::new();
    for term in postfix {
        let value = match term {
            Term::Token(Token::Negate) => {
                Rational::whole(0).apply(Operator::Subtract, operand(&mut stack)).ok()
            }
            Term::Token(Token::Operator(operator)) => {
                let right = operand(&mut stack);
                operand(&mut stack).apply(*operator, right).ok()
            }
            number => number.value(),
        };
        stack.push(value?);
    }
    stack.pop()
}

pub(super) fn expression(postfix: impl IntoIterator<Item = Term>) -> Result<Expression, ReadError> {
    let mut tokens = Vec::new();
    for term in postfix {
        match term {
            Term::Token(token) => tokens.push(token),
            Term::Decimal { column, .. } => return Err(Fault::Decimal.at(column)),
            Term::Fraction(value) => tokens.extend(Token::of_value(value)),
        }
    }
    Ok(Expression::from_postfix(tokens))
}
