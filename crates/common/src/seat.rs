use core::fmt;

use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Seat(u8);

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(0);

    /// The seat with this number.
    #[inline]
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The seat's number, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next seat round a table of `seats`.
    #[inline]
    pub const fn next(self, seats: usize) -> Self {
        if self.index() + 1 >= seats { Self::FIRST } else { Self(self.0.wrapping_add(1)) }
    }

    /// The seats of a table of `seats`, in order. No table has more than 256.
    #[inline]
    pub fn all(seats: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..seats.min(256)).map(|index| Self(index as u8))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
