use alloc::vec::Vec;

use common::Seat;
use serde::{Deserialize, Serialize};

use crate::{
    expression::Expression,
    hand::Hand,
    judge::{Answer, Verdict},
    rational::Rational,
};

/// Something that happened in a race. Rounds count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
        /// What they said that it makes, if it makes the target and they said otherwise.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        claimed: Option<Rational>,
        /// Whether a hint had given the answer away.
        #[serde(default, skip_serializing_if = "core::ops::Not::not")]
        hinted: bool,
    },
    /// A player chose to sit the round out.
    #[non_exhaustive]
    Skipped {
        /// Who skipped.
        seat: Seat,
    },
    /// A player has to sit the round out, after a wrong `impossible`, their last try, or a buzz
    /// that led to no right answer in time.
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
        /// Its target.
        #[serde(default = "usual_target")]
        target: i64,
    },
    /// The next round began.
    #[non_exhaustive]
    Dealt {
        /// Its number.
        round: u32,
        /// Its hand.
        cards: Hand,
        /// Its target.
        #[serde(default = "usual_target")]
        target: i64,
    },
    /// A player worked out a part of an answer.
    #[non_exhaustive]
    Stepped {
        /// Who did.
        seat: Seat,
        /// The part, with their earlier steps put in.
        step: Expression,
        /// What they said that it makes, if it does not.
        claimed: Option<Rational>,
        /// The values that they still have to combine: results first, and then cards.
        left: Vec<Rational>,
    },
    /// A player buzzed, and the others wait for their answer.
    #[non_exhaustive]
    Buzzed {
        /// Who buzzed.
        seat: Seat,
    },
    /// A player who had buzzed answered too late to be judged.
    #[non_exhaustive]
    TooLate {
        /// Who was late.
        seat: Seat,
    },
}

/// Events of release 1.0 name no target.
fn usual_target() -> i64 {
    24
}
