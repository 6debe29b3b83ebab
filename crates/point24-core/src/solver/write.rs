//! Choosing the plainest way to write a solution, and writing it.

use super::{
    fraction::{Fraction, Integer},
    problem::{Part, Problem},
    tree::Tree,
};
use crate::{
    expression::{Expression, Token},
    rational::{Operator, Precedence},
};

/// What makes a solution less simple, the worst first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Clutter {
    /// From the high byte down, how many fractions, negative values, parentheses and divisions.
    counts: u32,
    /// The sum of the values met on the way.
    size: u64,
}

impl Clutter {
    /// Counts one step.
    #[inline]
    pub(super) fn add<N: Integer>(
        &mut self,
        left: Precedence,
        operator: Operator,
        right: Precedence,
        value: Fraction<N>,
    ) {
        // A sum or a product is written the way round that takes fewer.
        let (own, whole) = (operator.precedence(), value.whole());
        let (left_needs, right_needs) = operator.encloses(left, right);
        let is_spared = operator.commutes() & (right == own) & (left != own);
        let parentheses = u8::from(left_needs) + u8::from(right_needs & !is_spared);
        let divisions = u8::from(operator == Operator::Divide);
        self.counts += u32::from_be_bytes([
            whole.is_none().into(),
            value.is_negative().into(),
            parentheses,
            divisions,
        ]);
        self.size += whole.map_or(0, |whole| i128::unsigned_abs(whole.into()).min(1 << 60) as u64);
    }

    pub(super) fn parentheses(self) -> u8 {
        self.counts.to_be_bytes()[2]
    }
}

/// Where an operand of a sum or a product reads best, which is in the order of the work:
/// `1+2+3` for `3+(1+2)`, and `(1+2)*8` for `8*(1+2)`.
fn lateness(operand: Precedence, operator: Operator) -> u8 {
    u8::from(operand != operator.precedence()) + u8::from(operand == Precedence::Number)
}

/// Tokens in postfix order, four bits each from the low end: a card's place, or an operator.
#[derive(Clone, Copy)]
struct Postfix {
    codes: u64,
    length: u32,
    precedence: Precedence,
}

const FIRST_OPERATOR: usize = 8;

pub(super) fn expression<N: Integer>(solution: Tree, problem: &Problem) -> Option<Expression> {
    let card = |place| Postfix { codes: place as u64, length: 1, precedence: Precedence::Number };
    let postfix = problem.fold(solution, card, |left, operator, right, _| {
        let order = |part: &Part<Postfix, N>| {
            (lateness(part.folded.precedence, operator), part.value.whole())
        };
        let swapped = operator.commutes() && order(right) < order(left);
        let (left, right) =
            if swapped { (right.folded, left.folded) } else { (left.folded, right.folded) };
        let (length, last) =
            (left.length + right.length, (FIRST_OPERATOR + operator as usize) as u64);
        let codes = left.codes | right.codes << (4 * left.length) | last << (4 * length);
        Postfix { codes, length: length + 1, precedence: operator.precedence() }
    })?;
    let token = |place: u32| match (postfix.codes >> (4 * place) & 15) as usize {
        code @ ..FIRST_OPERATOR => Token::Number(problem.numbers()[code].into()),
        code => Token::Operator(Operator::ALL[code - FIRST_OPERATOR]),
    };
    Some(Expression::from_postfix((0..postfix.length).map(token).collect()))
}
