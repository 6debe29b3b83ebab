use core::fmt;

use common::Seat;
use serde::{Deserialize, Serialize};

/// The colour of a stone, and of the player who plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Color {
    /// Seat 0, who moves first unless there is a handicap.
    Black,
    /// Seat 1.
    White,
}

impl Color {
    /// Both colours, in seat order.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The other colour.
    #[inline]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The seat that plays this colour.
    #[inline]
    pub const fn seat(self) -> Seat {
        Seat::new(self as u8)
    }

    /// The colour that `seat` plays, if it is at the table.
    #[inline]
    pub fn of_seat(seat: Seat) -> Option<Self> {
        Self::ALL.get(seat.index()).copied()
    }

    /// The stone in a diagram: `X` for Black and `O` for White.
    pub const fn symbol(self) -> char {
        ['X', 'O'][self as usize]
    }

    /// `B` or `W`, as in records and results.
    pub const fn letter(self) -> char {
        ['B', 'W'][self as usize]
    }

    /// Turns Black's margin into this colour's, and back.
    #[inline]
    pub(super) const fn sign(self) -> i32 {
        1 - 2 * self as i32
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["Black", "White"][*self as usize])
    }
}
