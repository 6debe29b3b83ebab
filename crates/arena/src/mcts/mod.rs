//! Information-set Monte Carlo tree search, for any game that has [`Sample`](common::Sample).

mod leaf;
mod search;
mod tree;

pub use leaf::{LeafValue, WinShare};
pub use search::Mcts;
