use core::{fmt, str::FromStr};

use super::{Color, Move, Point};

/// One thing that happened to a position. Its text borrows SGF's names: `B D4`, `W pass`,
/// `AB D4`, `AE D4`, `PL W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// A player moved.
    Move(Color, Move),
    /// A point was set up with a stone, or cleared.
    Setup(Point, Option<Color>),
    /// The turn was given to a player.
    Turn(Color),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Move(color, played) => write!(f, "{} {played}", color.letter()),
            Self::Setup(point, stone) => write!(f, "A{} {point}", stone.map_or('E', Color::letter)),
            Self::Turn(color) => write!(f, "PL {}", color.letter()),
        }
    }
}

/// The text is not a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a step is written like `B D4`, `W pass`, `AB D4`, `AE D4` or `PL W`")]
#[non_exhaustive]
pub struct ParseStepError;

impl FromStr for Step {
    type Err = ParseStepError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            Some(match text.split_once(' ')? {
                ("B", played) => Self::Move(Color::Black, played.parse().ok()?),
                ("W", played) => Self::Move(Color::White, played.parse().ok()?),
                ("AB", point) => Self::Setup(point.parse().ok()?, Some(Color::Black)),
                ("AW", point) => Self::Setup(point.parse().ok()?, Some(Color::White)),
                ("AE", point) => Self::Setup(point.parse().ok()?, None),
                ("PL", "B") => Self::Turn(Color::Black),
                ("PL", "W") => Self::Turn(Color::White),
                _ => return None,
            })
        };
        read().ok_or(ParseStepError)
    }
}

common::serde_as_text!(Step);
