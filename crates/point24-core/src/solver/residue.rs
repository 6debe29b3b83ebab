//! Whole numbers modulo the prime 2⁶¹ − 1.

use alloc::vec::Vec;
use core::ops::{Add, Mul, Sub};

use super::fraction::Fraction;

const PRIME: u64 = (1 << 61) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Residue(u64);

impl Residue {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const ONE: Self = Self(1);

    pub(super) const fn new(number: u64) -> Self {
        Self(number % PRIME)
    }

    pub(super) fn hash(self) -> usize {
        self.0 as usize
    }

    /// Reduces a number below twice the prime.
    fn folded(number: u64) -> Self {
        Self(number.min(number.wrapping_sub(PRIME)))
    }

    /// The numerators of the fractions over a common denominator, which is the product of theirs.
    /// They are equal exactly when the fractions are.
    pub(super) fn common_numerators<'a>(
        fractions: impl DoubleEndedIterator<Item = &'a Fraction<Self>> + ExactSizeIterator + Clone,
    ) -> Vec<Self> {
        let mut numerators = Vec::with_capacity(fractions.len());
        let (mut before, mut after) = (Self::ONE, Self::ONE);
        for fraction in fractions.clone() {
            numerators.push(fraction.above * before);
            before = before * fraction.below;
        }
        for (numerator, fraction) in numerators.iter_mut().zip(fractions).rev() {
            *numerator = *numerator * after;
            after = after * fraction.below;
        }
        numerators
    }
}

impl Add for Residue {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::folded(self.0 + other.0)
    }
}

impl Sub for Residue {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::folded(self.0 + PRIME - other.0)
    }
}

impl Mul for Residue {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let product = u128::from(self.0) * u128::from(other.0);
        Self::folded((product as u64 & PRIME) + (product >> 61) as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fractions_are_put_over_the_product_of_their_denominators() {
        let fractions = [(1, 2), (2, 3), (0, 5), (4, 6), (1, PRIME - 1)]
            .map(|(a, b)| Fraction { above: Residue::new(a), below: Residue::new(b) });
        // The denominators multiply to −180.
        let wanted = [PRIME - 90, PRIME - 120, 0, PRIME - 120, 180].map(Residue::new);
        assert_eq!(Residue::common_numerators(fractions.iter()), wanted);
    }
}
