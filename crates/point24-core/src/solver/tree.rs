//! An expression over a hand's cards, packed in one word.

use super::fraction::{Exact, Fraction, Ring};
use crate::rational::Operator;

/// One of the six ways to combine two values. A sum or a product is the same either way round.
#[derive(Clone, Copy, Debug)]
pub(super) enum Join {
    Add,
    Multiply,
    Subtract,
    SubtractFrom,
    Divide,
    DivideInto,
}

impl Join {
    pub(super) const ALL: [Self; 6] = [
        Self::Add,
        Self::Multiply,
        Self::Subtract,
        Self::SubtractFrom,
        Self::Divide,
        Self::DivideInto,
    ];

    /// The operator, with its left and its right operand.
    #[inline]
    fn arrange<T>(self, first: T, second: T) -> (T, Operator, T) {
        match self {
            Self::Add => (first, Operator::Add, second),
            Self::Multiply => (first, Operator::Multiply, second),
            Self::Subtract => (first, Operator::Subtract, second),
            Self::SubtractFrom => (second, Operator::Subtract, first),
            Self::Divide => (first, Operator::Divide, second),
            Self::DivideInto => (second, Operator::Divide, first),
        }
    }

    #[inline]
    pub(super) fn apply<T: Ring>(self, first: Fraction<T>, second: Fraction<T>) -> Fraction<T> {
        let (left, operator, right) = self.arrange(first, second);
        left.apply(operator, right)
    }

    /// The join that gives the second value back, from the first value and the result.
    #[inline]
    pub(super) fn inverse(self) -> Self {
        match self {
            Self::Add => Self::SubtractFrom,
            Self::Multiply => Self::DivideInto,
            Self::Subtract => Self::Subtract,
            Self::SubtractFrom => Self::Add,
            Self::Divide => Self::Divide,
            Self::DivideInto => Self::Multiply,
        }
    }
}

/// Cards and joins in prefix order, four bits each, from the low end. No code is zero.
///
/// In prefix order an unfinished tree lacks only its tail, so the search grows one by appending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tree(u64);

const FIRST_CARD: u64 = 1;
const FIRST_JOIN: u64 = 8;

/// A part of a tree: what it is worth, and what a [fold](Tree::fold) has made of it.
#[derive(Clone, Copy)]
pub(crate) struct Part<T> {
    pub(crate) value: Exact,
    pub(crate) folded: T,
}

impl Tree {
    pub(super) const EMPTY: Self = Self(0);

    pub(super) fn card(place: usize) -> Self {
        Self(FIRST_CARD + place as u64)
    }

    #[inline]
    pub(super) fn join(join: Join) -> Self {
        Self(FIRST_JOIN + join as u64)
    }

    #[inline]
    pub(super) fn then(self, tail: Self) -> Self {
        let used = (u64::BITS - self.0.leading_zeros()).next_multiple_of(4);
        Self(self.0 | tail.0 << used)
    }

    /// Works the tree out from its cards up. `card` gets a card's place in `numbers`; `step` gets
    /// two operands, their operator and the value that they make.
    #[inline]
    pub(crate) fn fold<T>(
        mut self,
        numbers: &[u32],
        card: impl Fn(usize) -> T,
        mut step: impl FnMut(Part<T>, Operator, Part<T>, Exact) -> T,
    ) -> Part<T> {
        self.take_part(numbers, &card, &mut step)
    }

    fn take_part<T>(
        &mut self,
        numbers: &[u32],
        card: &impl Fn(usize) -> T,
        step: &mut impl FnMut(Part<T>, Operator, Part<T>, Exact) -> T,
    ) -> Part<T> {
        let code = self.0 & 15;
        self.0 >>= 4;
        if code < FIRST_JOIN {
            let place = (code - FIRST_CARD) as usize;
            return Part { value: Exact::of(numbers[place]), folded: card(place) };
        }
        let first = self.take_part(numbers, card, step);
        let second = self.take_part(numbers, card, step);
        let (left, operator, right) =
            Join::ALL[(code - FIRST_JOIN) as usize].arrange(first, second);
        let value = left.value.apply(operator, right.value);
        Part { value, folded: step(left, operator, right, value) }
    }

    /// Whether the tree is worth exactly `target`, with no division by zero on the way.
    pub(super) fn makes(self, numbers: &[u32], target: i64) -> bool {
        let mut defined = true;
        let whole = self.fold(numbers, |_| (), |_, _, _, value| defined &= value.below != 0);
        defined && whole.value.below.checked_mul(target.into()) == Some(whole.value.above)
    }
}
