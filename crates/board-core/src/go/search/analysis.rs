//! What a search found.

use alloc::vec::Vec;

use super::Estimate;
use crate::go::Move;

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    /// The best move, and then the others that were tried.
    pub(super) candidates: Vec<Candidate>,
    pub(super) estimate: Estimate,
    pub(super) is_hopeless: bool,
}

impl Analysis {
    /// The move to make.
    pub fn best_move(&self) -> Move {
        self.candidates[0].played()
    }

    /// The play that is expected, starting with the best move.
    pub fn line(&self) -> &[Move] {
        self.candidates[0].line()
    }

    /// The mover's chance of winning after the best move, from 0 to 1, as the search sees it.
    pub fn win_rate(&self) -> f64 {
        self.candidates[0].win_rate()
    }

    /// Whether it is time to resign.
    pub fn is_hopeless(&self) -> bool {
        self.is_hopeless
    }

    /// The best move, and then the others that were tried, from the most searched down.
    pub fn candidates(&self) -> &[Candidate] {
        &self.candidates
    }

    /// Who leads, and whose each point is likely to be.
    pub fn estimate(&self) -> &Estimate {
        &self.estimate
    }
}

/// What a search makes of one move. Its win rate and its lead are never above the best move's.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    pub(super) line: Vec<Move>,
    pub(super) playouts: u32,
    pub(super) prior: f64,
    pub(super) win_rate: f64,
    pub(super) error: f64,
    pub(super) lead: f64,
}

impl Candidate {
    /// The move.
    pub fn played(&self) -> Move {
        self.line[0]
    }

    /// The play that is expected, starting with the move.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// How many of the search's playouts began with it.
    pub fn playouts(&self) -> u32 {
        self.playouts
    }

    /// How likely it looked before any search, from 0 to 1.
    pub fn prior(&self) -> f64 {
        self.prior
    }

    /// The mover's chance of winning after it, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.win_rate
    }

    /// The likely error of the [win rate](Self::win_rate), by the network's own account.
    pub fn error(&self) -> f64 {
        self.error
    }

    /// The points by which the mover is expected to win after it.
    pub fn lead(&self) -> f64 {
        self.lead
    }
}
