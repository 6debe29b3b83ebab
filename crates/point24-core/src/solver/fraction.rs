//! Fractions that are never reduced, over whichever kind of integer a job needs.

use core::ops::{Add, Mul, Sub};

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
        let (above, below) = match operator {
            Operator::Add => (a * d + b * c, b * d),
            Operator::Subtract => (a * d - b * c, b * d),
            Operator::Multiply => (a * c, b * d),
            Operator::Divide => (a * d, b * c),
        };
        Self { above, below }
    }

    #[inline]
    pub(super) fn equals(self, other: Self) -> bool {
        self.above * other.below == other.above * self.below
    }
}

/// A true value. Six numbers up to a million make no part larger than 2⁵ × 10³⁶, which fits.
pub(crate) type Exact = Fraction<i128>;

impl Exact {
    pub(super) fn of(number: u32) -> Self {
        Self { above: number.into(), below: 1 }
    }

    pub(crate) fn is_zero(self) -> bool {
        self.above == 0
    }

    pub(crate) fn is_one(self) -> bool {
        self.above == self.below
    }

    pub(crate) fn is_negative(self) -> bool {
        !self.is_zero() && (self.above < 0) != (self.below < 0)
    }

    /// The value, if it is a whole number.
    pub(crate) fn whole(self) -> Option<i128> {
        match self.below {
            1 => Some(self.above),
            below => self.above.checked_div(below).filter(|whole| whole * below == self.above),
        }
    }

    pub(crate) fn magnitude(self) -> f64 {
        (self.above as f64 / self.below as f64).abs()
    }
}
