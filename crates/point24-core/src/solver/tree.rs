//! An expression over a hand's cards, packed in one word.

use core::num::NonZero;

use super::fraction::{Fraction, Ring};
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
    pub(super) fn arrange<T: Copy>(self, first: T, second: T) -> (T, Operator, T) {
        use Operator::*;
        const OPERATORS: &[Operator; 6] = &[Add, Multiply, Subtract, Subtract, Divide, Divide];
        let operator = OPERATORS[self as usize];
        let is_reversed = matches!(self, Self::SubtractFrom | Self::DivideInto);
        let pick = |a, b| core::hint::select_unpredictable(is_reversed, a, b);
        (pick(second, first), operator, pick(first, second))
    }

    /// What each of the [joins](Self::ALL) makes of two values.
    #[inline]
    pub(super) fn results<T: Ring>(first: Fraction<T>, second: Fraction<T>) -> [Fraction<T>; 6] {
        [
            first.apply(Operator::Add, second),
            first.apply(Operator::Multiply, second),
            first.apply(Operator::Subtract, second),
            second.apply(Operator::Subtract, first),
            first.apply(Operator::Divide, second),
            second.apply(Operator::Divide, first),
        ]
    }

    /// What this needs as its second value, to make `goal` of `first`.
    #[inline]
    pub(super) fn need<T: Ring>(self, first: Fraction<T>, goal: Fraction<T>) -> Fraction<T> {
        use Join::*;
        let inverse = [SubtractFrom, DivideInto, Subtract, Add, Divide, Multiply][self as usize];
        let (left, operator, right) = inverse.arrange(first, goal);
        left.apply(operator, right)
    }

    /// The [need](Self::need) of each of the [joins](Self::ALL).
    #[inline]
    pub(super) fn needs<T: Ring>(first: Fraction<T>, goal: Fraction<T>) -> [Fraction<T>; 6] {
        let [sum, product, excess, shortfall, ratio, multiple] = Self::results(first, goal);
        [shortfall, multiple, excess, sum, ratio, product]
    }
}

/// Cards and joins in prefix order, four bits each, from the low end. No code is zero.
///
/// In prefix order an unfinished tree lacks only its tail, so the search grows one by appending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Tree(u64);

const FIRST_CARD: u64 = 1;
const FIRST_JOIN: u64 = 8;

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

    /// Takes out the first join of two cards, and gives it with their places. The first of those
    /// places then stands for the result, so repeated calls give every step, from the left.
    #[inline]
    pub(super) fn take_step(&mut self) -> Option<(usize, Join, usize)> {
        let joins = self.0 & (FIRST_JOIN * 0x1111_1111_1111);
        let at = NonZero::new(joins & !(joins >> 4) & !(joins >> 8))?.trailing_zeros() - 3;
        let [join, first, second] = [0, 4, 8].map(|offset| self.0 >> at >> offset & 15);
        self.0 = self.0 & ((1 << at) - 1) | (first | self.0 >> at >> 12 << 4) << at;
        let place = |code: u64| (code - FIRST_CARD) as usize;
        Some((place(first), Join::ALL[(join - FIRST_JOIN) as usize], place(second)))
    }
}
