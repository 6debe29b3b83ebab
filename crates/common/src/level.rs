use core::{fmt, str::FromStr};

/// How well a search bot plays, from 1 (a beginner can win) to 8.
///
/// What a level means in each game may improve between releases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const MIN: Self = Self(1);
    /// Level 8.
    pub const MAX: Self = Self(8);

    /// The level with this number, if that is from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=8) { Some(Self(number)) } else { None }
    }

    /// The level's number, from 1 to 8.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// This level's entry in a table that runs from level 1 to level 8.
    pub const fn of<T: Copy>(self, table: [T; 8]) -> T {
        table[self.0 as usize - 1]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not a level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is a whole number from 1 to 8")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(ParseLevelError)
    }
}
