use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use super::{board::Board, error::ActionError};

/// What a player does with a turn.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action<B: Board> {
    /// Changes the board.
    Make(B::Move),
    /// `skip`: leaves the board as it is.
    Skip,
    /// `end`: finishes the game with no winner.
    End,
}

impl<B: Board> fmt::Display for Action<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Make(change) => change.fmt(f),
            Self::Skip => f.write_str("skip"),
            Self::End => f.write_str("end"),
        }
    }
}

impl<B: Board> FromStr for Action<B> {
    type Err = ActionError<B::Point>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.splitn(4, ' ').collect::<Vec<_>>()[..] {
            ["skip"] => Ok(Self::Skip),
            ["end"] => Ok(Self::End),
            ref words => B::parse(words).map(Self::Make).ok_or(ActionError::Unreadable),
        }
    }
}
