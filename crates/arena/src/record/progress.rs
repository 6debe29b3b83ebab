//! How much of a match its record holds.

use common::Game;

use crate::Match;

/// How far a match had come at some moment. [`RecordWriter::since`](crate::RecordWriter::since)
/// writes what happened after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordProgress {
    plies: usize,
    pub(super) undos: usize,
    is_forfeited: bool,
}

impl RecordProgress {
    /// How far the match has come now.
    pub fn of<G: Game>(played: &Match<G>) -> Self {
        let is_forfeited = played.forfeited().is_some();
        Self { plies: played.history().len(), undos: played.undos(), is_forfeited }
    }

    /// How many actions had been taken.
    pub const fn plies(self) -> usize {
        self.plies
    }
}
