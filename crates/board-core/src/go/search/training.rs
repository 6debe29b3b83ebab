//! The parts of Go's network that the examples `label_go` and `train_go` are built on.
//!
//! **Stability:** this module changes whenever the network does, in any release.

use alloc::vec::Vec;
use core::fmt;

use common::Rng;

pub use super::label::{Game, Label};
pub use super::network::{
    layout::{Layout, TILE},
    planes::HISTORY_BITS,
    trunk::{Trunk, pool},
    weights::{
        Block, CEILING, CHANNELS, CORRECTION_UNIT, Convolution, HEAD_ONE, Head, ONE, POINT_HEADS,
        POOLED, POOLED_ONE, Pooling, SCALE_BITS, Weights,
    },
};
use super::{
    network::{
        Network,
        planes::{self, History},
    },
    tactics::Ladders,
};
use crate::go::{Board, Point, Position};

/// The network's input for each point, in order.
pub fn planes(position: &Position) -> Vec<u32> {
    let (board, history) = (position.board(), History::of(position));
    let planes = planes::planes(board, position.turn(), history, &mut Ladders::new(board));
    board.size().points().map(|point| planes[point]).collect()
}

/// The network as a player that reads nothing.
pub struct Policy(Network);

impl Policy {
    /// A player for boards of this one's size.
    pub fn new(board: &Board) -> Self {
        Self(Network::new(board))
    }

    /// A legal stone that fills no eye, drawn from the network's odds at this `temperature`.
    pub fn draw(&mut self, position: &Position, temperature: f32, rng: &mut Rng) -> Option<Point> {
        let (board, mover) = (position.board(), position.turn());
        let guess = self.0.guess(board, mover, History::of(position), 0..1);
        let open = board.grid().empty_points().filter(|&point| board.is_sensible(mover, point));
        let open = open.filter(|&point| position.check(point.into()).is_ok());
        let mut gumbel = || -libm::logf(-libm::logf(rng.fraction() as f32));
        let drawn = open.map(|point| (point, guess.moves[point] + temperature * gumbel()));
        drawn.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(point, _)| point)
    }
}

impl fmt::Debug for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Policy").finish_non_exhaustive()
    }
}
