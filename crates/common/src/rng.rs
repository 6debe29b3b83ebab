//! The random number generator, and the ways of drawing from it.
//!
//! **Stability:** every result here stays the same in all releases. The rand crate may change its
//! ranges and shuffles in any minor version, so only raw 64-bit numbers are taken from it.

use core::hash::{Hash, Hasher};

use rand::{Rng as _, SeedableRng, rngs::Xoshiro256PlusPlus};

/// A stream of random numbers (xoshiro256++), made from a [`Seed`](crate::Seed).
///
/// ```
/// let mut rng = parlor_common::Seed::new(7).chance();
/// assert!(rng.below(6) < 6);
/// assert_eq!(rng.pick(&["only"]), Some(&"only"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    #[inline]
    pub(crate) fn from_state(words: [u64; 4]) -> Self {
        let mut bytes = [0; 32];
        for (chunk, word) in bytes.chunks_exact_mut(8).zip(words) {
            chunk.copy_from_slice(&word.to_le_bytes());
        }
        // With one bit set, the compiler can drop rand's test for an all-zero state. It then need
        // not compute the words of the state that a short-lived generator never uses.
        bytes[0] |= 1;
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// One raw draw of 64 bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from `0..bound`, or 0 if `bound` is 0.
    ///
    /// It always takes one draw. No number is likelier than another by more than 2⁻⁶⁴.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// A number from `0.0..1.0`.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `items`, each as likely as another.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.index(items.len()))
    }

    /// Shuffles `items` (Fisher–Yates, from the front).
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, place + self.index(items.len() - place));
        }
    }

    #[inline]
    fn index(&mut self, len: usize) -> usize {
        ((u128::from(self.next_u64()) * len as u128) >> 64) as usize
    }
}

/// Hashes the generator's next two numbers, since its state is private to rand.
impl Hash for Rng {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let mut ahead = self.clone();
        [(); 2].map(|()| ahead.next_u64()).hash(state);
    }
}

#[cfg(feature = "rand_0_10")]
impl rand::TryRng for Rng {
    type Error = core::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.0.try_fill_bytes(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raw_draws_are_those_of_the_reference_xoshiro256_plus_plus() {
        let mut rng = Rng::from_state([1, 2, 3, 4]);
        assert_eq!([(); 3].map(|()| rng.next_u64()), [41943041, 58720359, 3588806011781223]);
    }
}
