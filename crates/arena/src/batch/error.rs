use std::fmt::Display;

use common::{BufferError, Layout};

use crate::forfeit::Forfeit;

pub(super) const MAX_ROWS: usize = 1 << 16;

/// Why a [`Batch`](super::Batch) cannot start. `E` is the game's `ConfigError`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError<E> {
    /// The config cannot be played.
    #[error(transparent)]
    Config(E),
    /// There cannot be this many rows.
    #[error("a batch has from 1 to {MAX_ROWS} games, not {0}")]
    Rows(usize),
    /// The game is over before the agent's first action, or is a race.
    #[error("the game starts with no seat to act, or ends before the agent's first action")]
    NoTurn,
    /// The threads could not be started. The text says why.
    #[error("cannot start the threads: {0}")]
    Threads(String),
    /// An opening cannot be played. The text says why.
    #[error("{0}")]
    Opening(String),
    /// The game has no planes of earlier positions, or too many were asked for.
    #[error("history is for chess and Go, and is at most {}", Layout::MAX_HISTORY)]
    History,
    /// The agent's seat is not one of this many.
    #[error("the seats are 0 to {}", .0 - 1)]
    Seat(usize),
    /// The opponent failed in its first moves.
    #[error("the opponent failed: {0}")]
    Opponent(Forfeit),
    /// The saved games are not those of this batch.
    #[error("the saved games do not fit this batch")]
    Progress,
}

/// Why a step of a [`Batch`](super::Batch) failed. `E` is the game's `Error`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError<E: Display> {
    /// There is not one action for each row, or a buffer does not fit the rows.
    #[error(transparent)]
    Length(#[from] BufferError),
    /// An action is not in its row's mask.
    #[error("row {row} may not take action {number}: {}", why(.cause))]
    #[non_exhaustive]
    Illegal {
        /// The first row at fault.
        row: usize,
        /// Its action.
        number: usize,
        /// The game's refusal, or `None` if the number stands for no action.
        cause: Option<E>,
    },
    /// The opponent failed, or was stopped. Unlike the other errors this one comes after the step,
    /// in which random actions stood in for the opponent's.
    #[error("the opponent failed in row {row}: {cause}")]
    #[non_exhaustive]
    Opponent {
        /// The first row in which it failed.
        row: usize,
        /// How it failed.
        cause: Forfeit,
    },
}

fn why(cause: &Option<impl Display>) -> String {
    cause.as_ref().map_or_else(|| "there is no such action".to_owned(), ToString::to_string)
}
