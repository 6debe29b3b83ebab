//! Hashes that tell games and openings apart, alike on every platform.

use std::fmt::{self, Display, Write};

use common::{Game, Seed};

use crate::matches::Match;

/// FNV-1a, mixed at the end so that every bit is as good as another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub fn number(self, number: u64) -> Self {
        Self((self.0 ^ number).wrapping_mul(0x0100_0000_01b3))
    }

    pub fn text(mut self, text: impl Display) -> Self {
        // Writing here cannot fail.
        let _ = write!(self, "{text}");
        self.number(u64::MAX)
    }

    /// Adds who did what, and the scores.
    pub fn game<G: Game>(self, played: &Match<G>) -> Self {
        let plies = played.history().iter();
        let hash =
            plies.fold(self, |hash, ply| hash.number(ply.seat.index() as u64).text(&ply.action));
        let outcome = played.outcome();
        let scores = outcome.iter().flat_map(|outcome| outcome.scores());
        scores.fold(hash, |hash, score| hash.number(score.halves() as u64))
    }

    pub fn finish(self) -> u64 {
        Seed::new(self.0).derive(0).get()
    }
}

impl Write for Fingerprint {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        *self = text.bytes().map(u64::from).fold(*self, Self::number);
        Ok(())
    }
}
