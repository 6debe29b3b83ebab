//! What the `train_go` example shares with the search. It is no part of the API.

use alloc::vec::Vec;

use common::Rng;

pub use super::network::{
    layout::{Layout, TILE},
    planes::HISTORY_BITS,
    weights::{CEILING, CHANNELS, Convolution, HEAD_ONE, HEADS, Head, ONE, SCALE_BITS, Weights},
};
use super::{
    network::planes::{self, History},
    survey::Survey,
    tactics::Ladders,
};
use crate::go::{Board, Color, Position};

/// The network's input for each point, in order.
pub fn planes(position: &Position) -> Vec<u32> {
    let (board, history) = (position.board(), History::of(position));
    let planes = planes::planes(board, position.turn(), history, &mut Ladders::new(board));
    board.size().points().map(|point| planes[point]).collect()
}

/// The share of so many playouts in which each point, in order, ends as Black's.
pub fn black_shares(board: &Board, games: u32, rng: &mut Rng) -> Vec<f32> {
    let survey = Survey::new(board, games, rng);
    board.size().points().map(|point| survey.share(Color::Black, point)).collect()
}
