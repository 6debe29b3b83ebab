//! A move, and what can come of it.

use core::{fmt, str::FromStr};

use super::{ParsePointError, Point};

/// What a player does with a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a stone on a point.
    Play(Point),
    /// Leaves the board as it is.
    Pass,
}

impl Move {
    /// Where the stone goes, unless this is a pass.
    #[inline]
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Play(point) => Some(point),
            Self::Pass => None,
        }
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Play(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("pass") {
            Ok(Self::Pass)
        } else {
            text.parse().map(Self::Play)
        }
    }
}

common::serde_as_text!(Move);

/// Why a stone may not be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The board has no such point.
    #[error("the point is off the board")]
    OffBoard,
    /// A stone is there already.
    #[error("the point is occupied")]
    Occupied,
    /// The stone would have no liberty and capture nothing.
    #[error("the move is suicide")]
    Suicide,
    /// The stone would retake a ko at once.
    #[error("the move retakes a ko")]
    Ko,
    /// The stone would bring back an earlier position.
    #[error("the move repeats an earlier position")]
    Superko,
}

impl MoveError {
    /// A stable word for the rule: `off_board`, `occupied`, `suicide`, `ko` or `superko`.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::OffBoard => "off_board",
            Self::Occupied => "occupied",
            Self::Suicide => "suicide",
            Self::Ko => "ko",
            Self::Superko => "superko",
        }
    }
}

/// The stones that one move took off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Captures {
    pub(super) taken: u16,
    pub(super) lost: u16,
}

impl Captures {
    /// How many of the opponent's stones were captured.
    #[inline]
    pub const fn taken(self) -> usize {
        self.taken as usize
    }

    /// How many of the mover's own stones died by suicide.
    #[inline]
    pub const fn lost(self) -> usize {
        self.lost as usize
    }
}
