use std::fmt::Display;

use common::BufferError;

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
    /// The config's game is over at the start, or is a race.
    #[error("the game starts with no seat to act")]
    NoTurn,
    /// The threads could not be started. The text says why.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}

/// Why a [`Batch`](super::Batch) refused a step. `E` is the game's `Error`.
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
}

fn why(cause: &Option<impl Display>) -> String {
    cause.as_ref().map_or_else(|| "there is no such action".to_owned(), ToString::to_string)
}
