use core::fmt;

use common::{Outcome, Score};
use serde::{Deserialize, Serialize};

use super::color::Color;

/// How a game ended, as records write it: `B+4.5`, `W+R`, `B+T`, `W+F`, `0` or `Void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameResult {
    /// This player won the count by so many points.
    Points(Color, Score),
    /// This player's opponent resigned.
    Resignation(Color),
    /// This player's opponent ran out of time.
    Time(Color),
    /// This player's opponent forfeited.
    Forfeit(Color),
    /// The count was even.
    Tie,
    /// The game has no result.
    Void,
}

/// The result of a [`GoGame`](super::GoGame), or of a match of it that was forfeited.
impl From<&Outcome> for GameResult {
    fn from(outcome: &Outcome) -> Self {
        let winner = outcome.winners().first().and_then(|&seat| Color::of_seat(seat));
        match (winner, outcome.reason(), outcome.scores()) {
            (Some(winner), "counted", [black, white]) => {
                Self::Points(winner, Score::from_halves((black.halves() - white.halves()).abs()))
            }
            (Some(winner), "resignation", _) => Self::Resignation(winner),
            (Some(winner), ..) => Self::Forfeit(winner),
            (None, "counted", _) => Self::Tie,
            (None, ..) => Self::Void,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Points(winner, lead) => write!(f, "{}+{lead}", winner.letter()),
            Self::Resignation(winner) => write!(f, "{}+R", winner.letter()),
            Self::Time(winner) => write!(f, "{}+T", winner.letter()),
            Self::Forfeit(winner) => write!(f, "{}+F", winner.letter()),
            Self::Tie => f.write_str("0"),
            Self::Void => f.write_str("Void"),
        }
    }
}
