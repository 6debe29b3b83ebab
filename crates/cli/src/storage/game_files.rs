//! Opens files of games for the loader, and prints its warnings.

use std::path::Path;

use ui::{
    files::{FileError, Found, OpenFile, ReadOptions, RecordedGame, loader},
    setup::GameSetup,
    text::Prefs,
};

use super::input;
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

/// A game's number in its file, and the game or what is wrong with it.
pub type Numbered<G> = (u64, Result<RecordedGame<G>, String>);

pub fn open(prefs: &Prefs, path: &Path, options: ReadOptions) -> Result<OpenFile> {
    Ok(OpenFile::new(prefs, path, input::open(path)?, ReadOptions { is_parallel: true, ..options }))
}

/// The games of a record, a PGN or an SGF file. Each one's warnings are printed as it is reached.
pub fn read<G: GameSetup>(
    prefs: &Prefs,
    path: &Path,
    options: ReadOptions,
) -> Result<impl Iterator<Item = Result<Numbered<G>>>> {
    let games = loader::load(open(prefs, path, options)?, G::FORMAT);
    Ok(games.filter_map(move |found| match found {
        Ok(Found::Warning(warning)) => {
            out::warn(prefs, warning);
            None
        }
        Ok(Found::Game(number, entry)) => {
            entry.warnings.iter().for_each(|warning| out::warn(prefs, warning));
            Some(Ok((number, entry.game)))
        }
        Err(error) => Some(Err(failure(path, error))),
    }))
}

/// The first game of a file, for play to continue from.
pub fn first<G: GameSetup>(
    prefs: &Prefs,
    path: &Path,
    options: ReadOptions,
) -> Result<RecordedGame<G>> {
    let mut warnings = Vec::new();
    let game = loader::first(loader::load(open(prefs, path, options)?, G::FORMAT), &mut warnings);
    warnings.iter().for_each(|warning| out::warn(prefs, warning));
    game.map_err(|error| failure(path, error))
}

pub fn failure(path: &Path, error: FileError) -> Failure {
    match error {
        FileError::Io(error) => Failure::cannot_read(path, &error),
        FileError::Refused(message) => Failure::Bad(message),
    }
}
