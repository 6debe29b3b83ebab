use common::Seat;
use serde::{Deserialize, Serialize};

use crate::go::Point;

/// What an action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// A stone was played.
    #[non_exhaustive]
    Played {
        /// Who played it.
        seat: Seat,
        /// Where.
        point: Point,
        /// How many of the opponent's stones it captured.
        captured: u16,
        /// How many of the player's own stones died by suicide.
        lost: u16,
    },
    /// A player passed.
    #[non_exhaustive]
    Passed {
        /// Who did.
        seat: Seat,
        /// Whether it was the second pass in a row.
        ends_play: bool,
    },
    /// A player marked stones as dead or alive.
    #[non_exhaustive]
    Marked {
        /// Who did.
        seat: Seat,
        /// How many stones are now marked as dead.
        dead: u16,
    },
    /// A player agreed to the marks.
    #[non_exhaustive]
    Accepted {
        /// Who did.
        seat: Seat,
    },
    /// A player went back from counting to play.
    #[non_exhaustive]
    Resumed {
        /// Who did.
        seat: Seat,
    },
    /// A player resigned.
    #[non_exhaustive]
    Resigned {
        /// Who did.
        seat: Seat,
    },
    /// A player ended the game with no winner.
    #[non_exhaustive]
    Ended {
        /// Who did.
        seat: Seat,
    },
}
