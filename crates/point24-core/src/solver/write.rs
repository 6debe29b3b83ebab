//! Choosing the plainest way to write a solution, and writing it.

use alloc::vec::Vec;

use super::tree::{Part, Tree};
use crate::{
    expression::{Expression, Token},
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
    pub(super) fn of(tree: Tree, numbers: &[u32]) -> Self {
        let mut clutter = Self::default();
        tree.fold(
            numbers,
            |_| Precedence::Number,
            |left, operator, right, value| {
                let enclosed = match swaps(left, operator, right) {
                    true => operator.encloses(right.folded, left.folded),
                    false => operator.encloses(left.folded, right.folded),
                };
                clutter.parentheses += u8::from(enclosed.0) + u8::from(enclosed.1);
                clutter.divisions += u8::from(operator == Operator::Divide);
                clutter.negatives += u8::from(value.is_negative());
                match value.whole() {
                    Some(whole) => clutter.size += whole.unsigned_abs().min(1 << 60) as u64,
                    None => clutter.fractions += 1,
                }
                operator.precedence()
            },
        );
        clutter
    }
}

/// Whether a sum or a product reads better the other way round: `1+2+3` for `3+(1+2)`, and
/// `(1+2)*8` for `8*(1+2)`, as that is the order of the work. Otherwise the smaller goes first.
fn swaps(left: Part<Precedence>, operator: Operator, right: Part<Precedence>) -> bool {
    let lateness = |part: Part<Precedence>| {
        (
            part.folded != operator.precedence(),
            part.folded == Precedence::Number,
            part.value.whole(),
        )
    };
    matches!(operator, Operator::Add | Operator::Multiply) && lateness(right) < lateness(left)
}

pub(super) fn expression(tree: Tree, numbers: &[u32]) -> Expression {
    let card = |place: usize| {
        let mut tokens = Vec::with_capacity(2 * numbers.len());
        tokens.push(Token::Number(numbers[place].into()));
        tokens
    };
    let shape = |part: &Part<Vec<Token>>| {
        let folded = part.folded.last().map_or(Precedence::Number, Token::precedence);
        Part { value: part.value, folded }
    };
    let whole = tree.fold(numbers, card, |mut left, operator, mut right, _| {
        if swaps(shape(&left), operator, shape(&right)) {
            core::mem::swap(&mut left, &mut right);
        }
        left.folded.extend(right.folded);
        left.folded.push(Token::Operator(operator));
        left.folded
    });
    Expression::from_postfix(whole.folded)
}
