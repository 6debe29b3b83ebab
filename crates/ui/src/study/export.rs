//! Converts a match to a PGN or SGF game tree, which can hold comments and variations.

use std::{io::Cursor, path::Path};

use common::GameTree;

use crate::{
    files::loader::{self, OpenFile},
    play::{context::MatchContext, game_text::GameText},
};

/// The match as a PGN or SGF tree. `None` for a game that has no such format.
pub fn tree<G: GameText>(context: MatchContext<'_, G>) -> Option<GameTree<G>> {
    let format = G::FORMAT?;
    let bytes = Box::new(Cursor::new(G::export(context, format.extension)?));
    let file = OpenFile::new(context.prefs, Path::new(""), bytes, Default::default());
    loader::first((format.read)(file), &mut Vec::new()).ok().map(|game| game.tree)
}
