//! Converts a match to a PGN or SGF game tree, which can hold comments and variations.

use std::{io::Cursor, iter, path::Path};

use common::GameTree;

use crate::{
    files::{Found, Games, OpenFile, loader, records},
    play::{GameText, MatchContext},
    setup::Seating,
};

/// The match as a PGN or SGF tree. `None` for a game that has no such format.
pub fn tree<G: GameText>(context: MatchContext<'_, G>) -> Option<GameTree<G>> {
    let format = G::FORMAT?;
    let bytes = Box::new(Cursor::new(G::export(context, format.extension)?));
    let file = OpenFile::new(context.prefs, Path::new(""), bytes, Default::default());
    loader::first((format.read)(file), &mut Vec::new()).ok().map(|game| game.tree)
}

/// Calls `read` with the file. A record is first exported to PGN or SGF, if the game has one.
pub fn read_as_export<G: GameText, T: Send + 'static>(
    mut file: OpenFile,
    read: impl FnOnce(OpenFile) -> Games<T>,
) -> Games<T> {
    let start = file.peek();
    let Some(format) = G::FORMAT.filter(|_| records::is_record(&file.name.path, &start)) else {
        return read(file);
    };
    let (record, warning) = match records::read::<G>(&file.name, records::decoded(file.bytes)) {
        Ok(found) => found,
        Err(error) => return Box::new(iter::once(Err(error))),
    };
    let seating = Seating::recorded(&file.name.prefs, record.players());
    let context = MatchContext::new(&file.name.prefs, record.played(), &seating);
    file.bytes = Box::new(Cursor::new(G::export(context, format.extension).unwrap_or_default()));
    file.options.decoding = Default::default();
    Box::new(warning.map(Found::Warning).map(Ok).into_iter().chain(read(file)))
}
