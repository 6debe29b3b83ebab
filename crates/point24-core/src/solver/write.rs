//! Choosing the plainest way to write a solution, and writing it.

use arrayvec::ArrayVec;

use super::{
    fraction::Exact,
    problem::{Part, Problem},
    tree::Tree,
};
use crate::{
    expression::{Expression, Token},
    hand::Hand,
    rational::{Operator, Precedence},
};

/// What makes a solution less simple, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clutter {
    fractions: u8,
    negatives: u8,
    pub(super) parentheses: u8,
    divisions: u8,
    /// The sum of the values met on the way.
    size: u64,
}

impl Clutter {
    /// Counts one step.
    #[inline]
    pub(super) fn add(
        &mut self,
        left: Precedence,
        operator: Operator,
        right: Precedence,
        value: Exact,
    ) {
        let swapped = operator.commutes() && lateness(right, operator) < lateness(left, operator);
        let enclosed =
            if swapped { operator.encloses(right, left) } else { operator.encloses(left, right) };
        self.parentheses += u8::from(enclosed.0) + u8::from(enclosed.1);
        self.divisions += u8::from(operator == Operator::Divide);
        self.negatives += u8::from(value.is_negative());
        match value.whole() {
            Some(whole) => self.size += whole.unsigned_abs().min(1 << 60) as u64,
            None => self.fractions += 1,
        }
    }
}

/// Where an operand of a sum or a product reads best, which is in the order of the work:
/// `1+2+3` for `3+(1+2)`, and `(1+2)*8` for `8*(1+2)`.
fn lateness(operand: Precedence, operator: Operator) -> u8 {
    u8::from(operand != operator.precedence()) + u8::from(operand == Precedence::Number)
}

/// A token that is cheap to copy.
#[derive(Clone, Copy)]
enum Mark {
    Card(u8),
    Operator(Operator),
}

type Postfix = ArrayVec<Mark, { 2 * Hand::MAX_LEN - 1 }>;

pub(super) fn expression(solution: Tree, problem: &Problem) -> Option<Expression> {
    let card = |place| Postfix::from_iter([Mark::Card(place as u8)]);
    let marks = problem.fold(solution, card, |left, operator, right, _| {
        let order = |part: &Part<Postfix>| match part.folded.last() {
            Some(Mark::Operator(last)) => {
                (lateness(last.precedence(), operator), part.value.whole())
            }
            _ => (lateness(Precedence::Number, operator), part.value.whole()),
        };
        let swapped = operator.commutes() && order(right) < order(left);
        let (left, right) = if swapped { (right, left) } else { (left, right) };
        left.folded.iter().chain(&right.folded).copied().chain([Mark::Operator(operator)]).collect()
    })?;
    let token = |mark| match mark {
        Mark::Card(place) => Token::Number(problem.numbers()[usize::from(place)].into()),
        Mark::Operator(operator) => Token::Operator(operator),
    };
    Some(Expression::from_postfix(marks.into_iter().map(token).collect()))
}
