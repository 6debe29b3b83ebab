use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::Rng;

/// The face that a six-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Die(u8);

impl Die {
    /// All six faces, from one to six.
    pub const ALL: [Self; 6] = [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];

    /// The die that shows `face`, if that is from 1 to 6.
    #[inline]
    pub const fn new(face: u8) -> Option<Self> {
        if matches!(face, 1..=6) { Some(Self(face)) } else { None }
    }

    /// Rolls a die.
    #[inline]
    pub fn roll(rng: &mut Rng) -> Self {
        Self(rng.below(6) as u8 + 1)
    }

    /// The face that shows, from 1 to 6.
    #[inline]
    pub const fn face(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom("a die shows 1 to 6"))
    }
}
