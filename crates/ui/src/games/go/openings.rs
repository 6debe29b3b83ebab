//! Go openings: seeded ones, and the main line of each game of an SGF collection.

use board_core::go::{self, Config, GoGame, Size, sgf};
use common::GameTree;

use super::file;
use crate::{
    say,
    setup::{Book, Setup},
    text::Prefs,
};

pub(super) const BOOK: Book<GoGame> =
    Book { plies: 4, seeded: go::seeded_opening, read: |file, _| file::read(file), start };

/// Sets up an opening: the board and the stones from the file, the rules and the komi from the run.
fn start(
    prefs: &Prefs,
    config: &Config,
    tree: &GameTree<GoGame>,
    plies: usize,
) -> Result<Setup<GoGame>, String> {
    let (size, asked) = (tree.config().size(), config.size());
    if asked != Size::default() && size != asked {
        return Err(say!(prefs, "openings-size", size, wanted = asked));
    } else if config.handicap() > 0 {
        return Err(say!(prefs, "openings-and-start"));
    }
    let game = tree.source::<sgf::Game>().ok_or_else(|| say!(prefs, "go-sgf-no-game"))?;
    let position = game.replay_to(plies).into_position().map_err(|error| error.to_string())?;
    Ok(Setup::new(config.clone().with_start(&position).with_rules(config.rules())))
}
