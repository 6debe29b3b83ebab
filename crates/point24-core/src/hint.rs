//! A solution, given away a little at a time.

use crate::{
    evaluate::Operation,
    expression::{Expression, Token},
    hand::Hand,
    rational::Operator,
    solver::solve,
};

/// Three ever plainer pointers to one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The last operation, not counting a leading minus.
    pub last: Operator,
    /// A pair of cards to start with.
    pub first: Operation,
    /// The whole answer.
    pub answer: Expression,
}

/// Hints at the simplest solution, if there is one. Hints may improve between releases.
///
/// ```
/// use point24_core::{Operator, hint};
///
/// let hint = hint(&"3 3 8 8".parse()?, 24).unwrap();
/// assert_eq!(hint.last, Operator::Divide);
/// assert_eq!(hint.first.value.to_string(), "8/3");
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn hint(hand: &Hand, target: i64) -> Option<Hint> {
    Hint::at(solve(hand, target).into_iter().next()?)
}

impl Hint {
    /// Hints at this solution, unless it is a lone number.
    pub fn at(answer: Expression) -> Option<Self> {
        let first = answer.operations().next()?;
        let last = answer.postfix().iter().rev().find_map(|token| match token {
            Token::Operator(operator) => Some(*operator),
            _ => None,
        })?;
        Some(Self { last, first, answer })
    }
}
