use common::Seat;
use serde::Serialize;

use crate::{
    hand::Hand,
    judge::{Answer, Verdict},
};

/// Something that happened in a race. Rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// An answer was judged.
    #[non_exhaustive]
    Judged {
        /// Who gave it.
        seat: Seat,
        /// What they said.
        answer: Answer,
        /// What it was worth.
        #[serde(flatten)]
        verdict: Verdict,
        /// How many milliseconds after the deal it came.
        elapsed_ms: u64,
    },
    /// A player chose to sit the round out.
    #[non_exhaustive]
    Skipped {
        /// Who skipped.
        seat: Seat,
    },
    /// A player has to sit the round out, after a wrong `impossible` or their last try.
    #[non_exhaustive]
    SatOut {
        /// Who is out.
        seat: Seat,
    },
    /// A round ended.
    #[non_exhaustive]
    RoundEnded {
        /// Its number.
        round: u32,
        /// Its hand.
        cards: Hand,
        /// Who took it, unless all were out.
        winner: Option<Seat>,
    },
    /// The next round began.
    #[non_exhaustive]
    Dealt {
        /// Its number.
        round: u32,
        /// Its hand.
        cards: Hand,
    },
}
