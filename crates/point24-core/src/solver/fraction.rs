//! Fractions that are never reduced, over whichever kind of integer a job needs.

use core::{
    hint::select_unpredictable,
    ops::{Add, Div, Mul, Sub},
};

use crate::rational::Operator;

pub(crate) trait Ring:
    Copy + PartialEq + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
}

impl<T: Copy + PartialEq + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Ring for T {}

/// Nothing is ever divided, so dividing by zero merely leaves a denominator of zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fraction<T> {
    pub(super) above: T,
    pub(super) below: T,
}

impl<T: Ring> Fraction<T> {
    #[inline]
    pub(super) fn apply(self, operator: Operator, right: Self) -> Self {
        let (a, b, c, d) = (self.above, self.below, right.above, right.below);
        // The operator cannot be foreseen, so a branch would cost more than the work.
        let is =
            |one: Operator, then, otherwise| select_unpredictable(operator == one, then, otherwise);
        let (first, second) = (a * is(Operator::Multiply, c, d), b * c);
        let above =
            is(Operator::Add, first + second, is(Operator::Subtract, first - second, first));
        Self { above, below: b * is(Operator::Divide, c, d) }
    }

    #[inline]
    pub(super) fn equals(self, other: Self) -> bool {
        self.above * other.below == other.above * self.below
    }
}

/// What a true value is made of. Six numbers up to a million make no part larger than 2⁵ × 10³⁶,
/// which fits in an `i128`. Cards fit in an `i64`, which is faster.
pub(crate) trait Integer: Ring + Ord + Div<Output = Self> + From<u32> + Into<i128> {}

impl Integer for i64 {}
impl Integer for i128 {}

pub(crate) type Exact = Fraction<i128>;

impl<N: Integer> Fraction<N> {
    pub(super) fn of(number: u32) -> Self {
        Self { above: number.into(), below: 1.into() }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.above == 0.into()
    }

    pub(crate) fn is_one(self) -> bool {
        self.above == self.below
    }

    pub(crate) fn is_negative(self) -> bool {
        !self.is_zero() & ((self.above < 0.into()) != (self.below < 0.into()))
    }

    /// The value, if it is a whole number.
    #[inline]
    pub(crate) fn whole(self) -> Option<N> {
        if self.below == 1.into() {
            return Some(self.above);
        }
        let quotient = (self.below != 0.into()).then(|| self.above / self.below);
        quotient.filter(|&whole| whole * self.below == self.above)
    }
}

impl Exact {
    pub(crate) fn magnitude(self) -> f64 {
        (self.above as f64 / self.below as f64).abs()
    }
}
