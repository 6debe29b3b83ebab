//! Chess openings: seeded ones, and those of a file.

use board_core::chess::{self, ChessGame, Config};
use common::{GameTree, Step};

use super::file;
use crate::{
    setup::{Book, Setup},
    text::Prefs,
};

pub(super) const BOOK: Book<ChessGame> = Book {
    plies: 6,
    seeded: chess::seeded_opening,
    read: |file, config| file::read(file, Some(config)),
    start: |_: &Prefs, _: &Config, tree, plies| Ok(main_line(tree, plies)),
};

/// A setup with at most `plies` moves of a game's main line, from after its last null move if any.
pub(super) fn main_line(tree: &GameTree<ChessGame>, plies: usize) -> Setup<ChessGame> {
    let null_move = tree.mainline().filter(|node| *node.step() == Step::NewPosition).last();
    let config = null_move.and_then(|node| node.config_after()).unwrap_or(tree.config().clone());
    let moves = null_move.unwrap_or(tree.root()).line_after().filter_map(|node| node.action());
    Setup { opening: moves.take(plies).map(|(_, action)| *action).collect(), ..Setup::new(config) }
}
