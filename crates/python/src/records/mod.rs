//! `read_pgn` and `read_sgf`, and the games and nodes that they give.

mod class;
mod node;
mod pgn;
mod reader;
mod sgf;
mod tree;

pub use class::RecordedGame;
pub use node::Node;
pub use reader::{Reader, read_pgn, read_sgf};
