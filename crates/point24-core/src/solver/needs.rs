//! What two joins in a row need, cut to 16 bits and laid out so that the compiler uses vectors.
//!
//! What differs there differs in truth, which rules out nearly every tree at a glance.

use core::{array, iter, num::Wrapping};

use super::{fraction::Fraction, tree::Join};

type Wrapped = Fraction<Wrapping<u32>>;
type Narrow = Fraction<Wrapping<u16>>;

/// Six joins, and two to fill a vector.
const LANES: usize = 8;

/// A fraction for each join.
pub(super) struct Goals {
    above: [Wrapping<u16>; LANES],
    below: [Wrapping<u16>; LANES],
}

impl Goals {
    #[inline]
    pub(super) fn new(goals: &[Wrapped; 6]) -> Self {
        let lane = |lane: usize| narrowed(goals[lane.min(5)]);
        Self {
            above: array::from_fn(|at| lane(at).above),
            below: array::from_fn(|at| lane(at).below),
        }
    }

    /// The pairs of a goal and a join for which `first` and one of `lasts` may make that goal.
    #[inline]
    pub(super) fn may_meet(
        &self,
        first: Wrapped,
        lasts: &[Wrapped],
    ) -> impl Iterator<Item = (usize, usize)> {
        ones(self.met(narrowed(first), lasts)).map(|bit| (bit / 8, bit % 8))
    }

    /// A byte for each goal, with a bit for each join.
    // On its own it is vectorised whatever calls it.
    #[inline(never)]
    fn met(&self, first: Narrow, lasts: &[Wrapped]) -> u64 {
        let mut above = [Wrapping(0); 6 * LANES];
        let mut below = above;
        for lane in 0..LANES {
            let needs =
                Join::needs(first, Fraction { above: self.above[lane], below: self.below[lane] });
            for (join, need) in needs.iter().enumerate() {
                (above[join * LANES + lane], below[join * LANES + lane]) = (need.above, need.below);
            }
        }
        let mut met = [0u16; 6 * LANES];
        for last in lasts.iter().copied().map(narrowed) {
            for at in 0..6 * LANES {
                met[at] |=
                    u16::from(above[at] * last.below == last.above * below[at]).wrapping_neg();
            }
        }
        let joins = |lane: usize| {
            (0..6).fold(0, |joins, join| joins | met[join * LANES + lane] & 1 << join)
        };
        u64::from_le_bytes(array::from_fn(|lane| joins(lane) as u8)) & u64::MAX >> 16
    }
}

#[inline]
pub(super) fn narrowed(value: Wrapped) -> Narrow {
    Fraction { above: Wrapping(value.above.0 as u16), below: Wrapping(value.below.0 as u16) }
}

/// The places of the bits that are set.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
