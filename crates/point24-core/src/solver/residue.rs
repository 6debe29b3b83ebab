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

    /// By Fermat, this to the power 2⁶¹ − 3: in binary, 59 ones and then 01.
    fn inverse(self) -> Self {
        let shifted = |power: Self, bits| (0..bits).fold(power, |power, _| power * power);
        let (mut power, mut ones) = (self, 1);
        for bit in [1, 1, 0, 1, 1] {
            (power, ones) = (shifted(power, ones) * power, 2 * ones + bit);
            if bit == 1 {
                power = shifted(power, 1) * self;
            }
        }
        shifted(power, 2) * self
    }

    /// Divides out each fraction, all for the price of one inverse (Montgomery's trick).
    pub(super) fn quotients<'a>(
        fractions: impl DoubleEndedIterator<Item = &'a Fraction<Self>> + ExactSizeIterator + Clone,
    ) -> Vec<Self> {
        let mut quotients = Vec::with_capacity(fractions.len());
        let mut product = Self::ONE;
        for fraction in fractions.clone() {
            quotients.push(fraction.above * product);
            product = product * fraction.below;
        }
        let mut inverse = product.inverse();
        for (quotient, fraction) in quotients.iter_mut().zip(fractions).rev() {
            *quotient = *quotient * inverse;
            inverse = inverse * fraction.below;
        }
        quotients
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
    fn a_quotient_times_its_divisor_is_the_dividend() {
        let fractions = [(6, 3), (1, PRIME - 1), (0, 5), (u64::MAX, 1 << 60)]
            .map(|(a, b)| Fraction { above: Residue::new(a), below: Residue::new(b) });
        for (quotient, fraction) in Residue::quotients(fractions.iter()).into_iter().zip(fractions)
        {
            assert_eq!(quotient * fraction.below, fraction.above);
        }
    }
}
