use core::fmt;

use common::Rng;
use serde::{Deserialize, Serialize};

/// A way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Toward row 0.
    Up,
    /// Away from row 0.
    Down,
    /// Toward column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order in which legal actions are listed and ties are broken.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The way back.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// What a step adds to the column and to the row.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The ways out of a tile, as a set that iterates in the order of [`Direction::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Exits(u8);

impl Exits {
    pub fn such_that(mut is_open: impl FnMut(Direction) -> bool) -> Self {
        Self(Direction::ALL.map(|way| u8::from(is_open(way)) << way as u8).iter().sum())
    }

    #[inline]
    pub fn has(self, way: Direction) -> bool {
        self.0 >> way as u8 & 1 != 0
    }

    #[inline]
    pub fn len(self) -> u32 {
        // The sizes of the sixteen sets, a digit each: not every processor can count bits.
        (0x4332_3221_3221_2110_u64 >> (4 * self.0) & 7) as u32
    }

    /// These exits less the way back, unless that is the only one.
    #[inline]
    pub fn onward(self, heading: Option<Direction>) -> Self {
        let onward = self.0 & !heading.map_or(0, |way| 1 << way.opposite() as u8);
        if onward == 0 { self } else { Self(onward) }
    }

    /// One exit, each as likely as another.
    #[inline]
    pub fn pick(mut self, rng: &mut Rng) -> Option<Direction> {
        self.nth(rng.below(self.len()) as usize)
    }
}

impl Iterator for Exits {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let way = *Direction::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(way)
    }
}
