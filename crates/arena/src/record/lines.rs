//! The lines of format 1.

use common::{Seat, Seed, TimeControl};
use serde::{Deserialize, Serialize};

use crate::{ForfeitCause, Ruling};

pub(super) const FORMAT: u64 = 1;

/// The longest first line. It holds the config, and has room for 127 of the largest mazes.
pub(super) const HEADER_LIMIT: usize = 8 << 20;

/// The longest later line.
pub(super) const LINE_LIMIT: usize = 1 << 20;

/// The most bytes of a note on one line. JSON escapes can make each byte six bytes long.
pub(super) const NOTE_PART: usize = LINE_LIMIT / 8;

/// The first line.
#[derive(Serialize, Deserialize)]
pub(super) struct Header<Config> {
    pub format: u64,
    pub game: String,
    pub seed: Seed,
    pub players: Vec<String>,
    pub config: Config,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// How many actions came before the clock was started.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_from: Option<usize>,
}

/// Any later line.
#[derive(Serialize, Deserialize)]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum Entry {
    Action {
        seat: Seat,
        action: String,
    },
    Timed {
        seat: Seat,
        action: String,
        ms: u64,
    },
    Undo {
        undo: usize,
    },
    Players {
        players: Vec<String>,
    },
    Forfeit {
        seat: Seat,
        forfeit: ForfeitCause,
        detail: String,
    },
    Ruling {
        adjudicated: Ruling,
    },
    Note {
        note: String,
        text: String,
    },
    /// The next part of a note that is too long for one line.
    More {
        note: String,
        more: String,
    },
}
