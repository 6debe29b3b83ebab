use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{
    fmt,
    hash::{Hash, Hasher},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use smallvec::SmallVec;

use crate::{seat::Seat, word::Word};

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

impl<'de> Deserialize<'de> for Score {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a score is a number")]
        enum Written {
            Whole(i64),
            Fraction(f64),
        }

        let halves = match Written::deserialize(from)? {
            Written::Whole(points) => points.checked_mul(2),
            Written::Fraction(points) => {
                Some((points * 2.0) as i64).filter(|&halves| halves as f64 == points * 2.0)
            }
        };
        halves.map(Self::from_halves).ok_or_else(|| de::Error::custom("not a score in half points"))
    }
}

/// Which scores are good.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// The more points the better.
    #[default]
    HighIsGood,
    /// Points are penalties, as in Sevens.
    LowIsGood,
}

/// How a game ended.
///
/// Its [`scoring`](Self::scoring) belongs to the game, not to the result, so equality and the
/// serialised form ignore it. A deserialised outcome infers it from the winners' scores.
#[derive(Clone, Debug, Serialize)]
pub struct Outcome {
    // Stored inline for the usual numbers of seats: two allocations take a tenth of a Beetle game.
    winners: SmallVec<[Seat; 8]>,
    scores: SmallVec<[Score; 4]>,
    reason: &'static str,
    #[serde(skip)]
    scoring: Scoring,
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
            scoring: Scoring::HighIsGood,
        }
    }

    /// Sets whether high or low scores are good. By default high scores are.
    #[inline]
    #[must_use]
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Whether high or low scores are good.
    #[inline]
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The share of the win that goes to `seat` at a table of `seats`, from 0 to 1.
    ///
    /// Joint winners split it. With no winner it is split among all, unless the seat played alone.
    #[inline]
    pub fn share(&self, seat: Seat, seats: usize) -> f64 {
        match self.winners.len() {
            0 if seats > 1 => 1.0 / seats as f64,
            winners if self.winners.contains(&seat) => 1.0 / winners as f64,
            _ => 0.0,
        }
    }

    /// Who won. Joint winners share the win. It is empty after a draw or a lone player's loss.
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

    fn result(&self) -> (&[Seat], &[Score], &str) {
        (&self.winners, &self.scores, self.reason)
    }
}

/// The winners, the reason and any scores, such as `seat 1 wins (checkmate), scores 0, 1`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list(items: &[impl ToString]) -> String {
            items.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
        }
        match self.winners() {
            [] => f.write_str("no winner"),
            [winner] => write!(f, "seat {winner} wins"),
            winners => write!(f, "seats {} win", list(winners)),
        }?;
        write!(f, " ({})", self.reason.replace('_', " "))?;
        if self.scores.is_empty() { Ok(()) } else { write!(f, ", scores {}", list(&self.scores)) }
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        self.result() == other.result()
    }
}

impl Eq for Outcome {}

impl Hash for Outcome {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.result().hash(state);
    }
}

impl<'de> Deserialize<'de> for Outcome {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename = "Outcome")]
        struct Written {
            winners: Vec<Seat>,
            scores: Vec<Score>,
            reason: Word,
        }

        let Written { winners, scores, reason } = Written::deserialize(from)?;
        let winning = winners.first().and_then(|winner| scores.get(winner.index()));
        let is_lowest = winning == scores.iter().min() && winning != scores.iter().max();
        let scoring = if is_lowest { Scoring::LowIsGood } else { Scoring::HighIsGood };
        Ok(Self::new(winners, scores, reason.0).with_scoring(scoring))
    }
}
