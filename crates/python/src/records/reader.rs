use std::sync::{Mutex, TryLockError};

use board_core::{
    chess::pgn,
    go::{Position, RuleSet, Size, sgf},
    text::{Decoding, Encoding},
};
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use ui::{
    files::{FileName, Found, Games, ReadOptions},
    games::{chess, go},
};

use super::{class::RecordedGame, tree::Shared};
use crate::{errors::bad_value, files, options};

/// The games of a file, each read when it is asked for.
#[pyclass(module = "parlor_games", frozen)]
pub struct Reader {
    games: Mutex<Games<RecordedGame>>,
    file: FileName,
}

#[pymethods]
impl Reader {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    pub fn __next__(&self, py: Python<'_>) -> PyResult<Option<RecordedGame>> {
        loop {
            let next = py.detach(|| match self.games.try_lock() {
                Ok(mut games) => Ok(games.next()),
                Err(TryLockError::Poisoned(_)) => Ok(None),
                Err(TryLockError::WouldBlock) => Err("another thread is reading from this file"),
            });
            let next = next.map_err(PyRuntimeError::new_err)?.transpose();
            match next.map_err(|error| files::failure(error, &self.file))? {
                Some(Found::Warning(warning)) => options::warn(py, &warning)?,
                Some(Found::Game(number, mut game)) => {
                    game.number = number;
                    // `list(reader)` runs no Python code, and so would not notice Ctrl-C.
                    return py.check_signals().map(|()| Some(game));
                }
                None => return Ok(None),
            }
        }
    }
}

/// Reads the games of a PGN file one at a time, as `board chess pgn` does.
///
/// `source` is a path, `bytes` or an open file, and may be compressed. A bad game has an `error`,
/// and does not end the loop. `encoding` and `pieces` are the flags of those names.
#[pyfunction]
#[pyo3(signature = (source, *, encoding=None, pieces=None))]
pub fn read_pgn(
    source: &Bound<'_, PyAny>,
    encoding: Option<&str>,
    pieces: Option<&str>,
) -> PyResult<Reader> {
    let pieces = pieces.map(str::parse).transpose().map_err(bad_value)?;
    let opened = files::open("pgn", source, ReadOptions { pieces, ..decoded_as(encoding)? })?;
    let (file, name) = (opened.name.clone(), opened.name.clone());
    let games = chess::file::pgn_games(opened, move |entry: pgn::Entry| {
        let warnings = chess::wording::pgn_warnings(&name.prefs, &entry);
        let warnings = warnings.map(|(line, cause)| name.at_line(line, cause)).collect();
        let worded = |error: &pgn::Error| chess::wording::pgn_fault(&name.prefs, error.kind());
        let error = entry.error().map(|error| name.at_line(error.line(), worded(error)));
        let game = match error {
            Some(_) => entry.game().clone(),
            None => entry.into_game().expect("it has no error"),
        };
        RecordedGame::new(Box::new(Shared::new(game)), error, warnings)
    });
    Ok(Reader { games: Mutex::new(games), file })
}

/// Reads the games of an SGF file one at a time, as `board go sgf` does. See `read_pgn`.
#[pyfunction]
#[pyo3(signature = (source, *, encoding=None))]
pub fn read_sgf(source: &Bound<'_, PyAny>, encoding: Option<&str>) -> PyResult<Reader> {
    let opened = files::open("sgf", source, decoded_as(encoding)?)?;
    let (file, name) = (opened.name.clone(), opened.name.clone());
    let recorded = move |_, read: Result<sgf::Game, sgf::Error>| {
        let (mut game, error, warnings) = match read {
            Ok(game) => {
                let replay = game.replay();
                let warnings = go::file::warnings(&name, &game, &replay);
                (game, replay.error().cloned(), warnings)
            }
            Err(error) => (
                sgf::Game::from(&Position::new(Size::default(), RuleSet::default())),
                Some(error),
                Vec::new(),
            ),
        };
        // Each move then has a node of its own.
        game.mend();
        let error = error.map(|error| go::wording::error_in(&name, &error));
        RecordedGame::new(Box::new(Shared::new(game)), error, warnings)
    };
    let games = go::file::sgf_games(opened).map(move |found| Ok(found?.map(&recorded)));
    Ok(Reader { games: Mutex::new(Box::new(games)), file })
}

fn decoded_as(encoding: Option<&str>) -> PyResult<ReadOptions> {
    let encoding: Option<Encoding> = encoding.map(str::parse).transpose().map_err(bad_value)?;
    let decoding = Decoding::default().with_encoding(encoding);
    Ok(ReadOptions { decoding, ..ReadOptions::default() })
}
