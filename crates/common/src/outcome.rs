use core::fmt;

use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use crate::Seat;

/// A seat's result, exact to half a point (a drawn chess game, Go's komi).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    halves: i64,
}

impl Score {
    /// A score of whole points.
    #[inline]
    pub const fn new(points: i64) -> Self {
        Self { halves: points.saturating_mul(2) }
    }

    /// A score counted in half points.
    #[inline]
    pub const fn from_halves(halves: i64) -> Self {
        Self { halves }
    }

    /// The score in half points.
    #[inline]
    pub const fn halves(self) -> i64 {
        self.halves
    }

    /// The score in points.
    #[inline]
    pub const fn points(self) -> f64 {
        self.halves as f64 / 2.0
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.points().fmt(f)
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.halves % 2 {
            0 => serializer.serialize_i64(self.halves / 2),
            _ => serializer.serialize_f64(self.points()),
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Outcome {
    // Inline for the usual tables, as two allocations are a tenth of a game of Beetle.
    winners: SmallVec<[Seat; 8]>,
    scores: SmallVec<[Score; 4]>,
    reason: &'static str,
}

impl Outcome {
    /// An outcome from its winners in seat order, each seat's score, and a stable word for the
    /// rule that ended the game.
    #[inline]
    pub fn new(
        winners: impl IntoIterator<Item = Seat>,
        scores: impl IntoIterator<Item = Score>,
        reason: &'static str,
    ) -> Self {
        Self {
            winners: winners.into_iter().collect(),
            scores: scores.into_iter().collect(),
            reason,
        }
    }

    /// Who won. Joint winners share the win; a draw, or a loss alone, has none.
    #[inline]
    pub fn winners(&self) -> &[Seat] {
        &self.winners
    }

    /// Each seat's score. A game that was forfeited has none.
    #[inline]
    pub fn scores(&self) -> &[Score] {
        &self.scores
    }

    /// A stable word for the rule that ended the game, such as `checkmate`.
    #[inline]
    pub fn reason(&self) -> &'static str {
        self.reason
    }
}
