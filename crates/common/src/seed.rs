//! Seeds, and the streams of random numbers derived from them.
//!
//! **Stability:** no result here may change between releases, or every seeded game would change.

use core::{fmt, str::FromStr};

use crate::{Rng, Seat};

/// The step of a SplitMix64 sequence.
const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The number that fixes a game, or a whole run of games.
///
/// Each use of chance derives its own random stream, so a bot's draws cannot change a deal and game
/// 7,000,000 of a run can be played alone. In JSON a seed is a string, because many readers round
/// large numbers.
///
/// ```
/// use parlor_common::Seed;
///
/// let run: Seed = "7".parse()?;
/// assert_ne!(run.derive(0), run.derive(1));
/// # Ok::<(), parlor_common::ParseSeedError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seed(u64);

/// What a random stream is for. It is mixed into the seed, so that the streams differ.
#[derive(Clone, Copy)]
enum Purpose {
    Children = 1,
    Chance = 2,
    Bots = 3,
}

impl Seed {
    /// The seed with this number.
    #[inline]
    pub const fn new(number: u64) -> Self {
        Self(number)
    }

    /// The seed's number.
    #[inline]
    pub const fn get(self) -> u64 {
        self.0
    }

    /// The seed of part `index`: a game of a run, or a deal of a match.
    /// Different indices give different seeds.
    #[inline]
    pub const fn derive(self, index: u64) -> Self {
        Self(split_mix(self.key(Purpose::Children), index))
    }

    /// The random stream for a game's own dice and shuffles.
    #[inline]
    pub fn chance(self) -> Rng {
        self.stream(Purpose::Chance, 0)
    }

    /// The random stream for one decision by the bot in `seat`, after `ply` actions.
    #[inline]
    pub fn bot(self, seat: Seat, ply: u64) -> Rng {
        self.stream(Purpose::Bots, ply << 8 | seat.index() as u64)
    }

    #[inline]
    const fn key(self, purpose: Purpose) -> u64 {
        split_mix(self.0, purpose as u64)
    }

    /// A generator whose state is four words of a SplitMix64 sequence that no other index uses.
    #[inline]
    fn stream(self, purpose: Purpose, index: u64) -> Rng {
        let (key, first) = (self.key(purpose), index << 2);
        Rng::from_state([0, 1, 2, 3].map(|word| split_mix(key, first | word)))
    }
}

/// Word `index` of the SplitMix64 sequence that starts at `state`.
#[inline]
const fn split_mix(state: u64, index: u64) -> u64 {
    let mut word = state.wrapping_add(index.wrapping_add(1).wrapping_mul(GAMMA));
    word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not a seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a whole number from 0 to {}", u64::MAX)]
#[non_exhaustive]
pub struct ParseSeedError;

impl FromStr for Seed {
    type Err = ParseSeedError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self).map_err(|_| ParseSeedError)
    }
}

crate::serde_as_text!(Seed);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn split_mix_gives_the_reference_sequence() {
        let words = [0, 1, 2].map(|index| split_mix(1_234_567, index));
        assert_eq!(words, [6457827717110365317, 3203168211198807973, 9817491932198370423]);
    }
}
