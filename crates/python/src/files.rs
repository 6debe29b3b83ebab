//! The files that options name.

use std::{fs::File, io::Read, path::PathBuf};

use board_core::{
    chess::pgn,
    go::{Komi, Position, RuleSet, Rules, sgf},
    text::Decoding,
};
use pacman_core::Maze;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyList, PyTuple},
};
use ui::{games::pacman::maze::MazeFault, say};

use crate::{
    errors::bad_value,
    options::{ENGLISH, warn},
};

const MOST_BYTES: usize = 64 << 20;

struct Contents {
    /// What messages call the file.
    name: PathBuf,
    bytes: Vec<u8>,
}

/// Reads a path, or takes `bytes` as they are.
fn read(keyword: &str, value: &Bound<'_, PyAny>) -> PyResult<Contents> {
    let contents = if let Ok(bytes) = value.cast::<PyBytes>() {
        let bytes = bytes.as_bytes();
        Contents { name: keyword.into(), bytes: bytes[..bytes.len().min(MOST_BYTES + 1)].to_vec() }
    } else {
        let (name, mut bytes): (PathBuf, _) = (value.extract()?, Vec::new());
        let read = value
            .py()
            .detach(|| File::open(&name)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|e| std::io::Error::new(e.kind(), format!("{}: {e}", name.display())))?;
        Contents { name, bytes }
    };
    if contents.bytes.len() > MOST_BYTES {
        let (name, most) = (contents.name.display(), MOST_BYTES >> 20);
        return Err(bad_value(format!("{name} is larger than {most} MiB")));
    }
    Ok(contents)
}

/// A file's name and text.
pub fn text(keyword: &str, file: &Bound<'_, PyAny>) -> PyResult<(PathBuf, String)> {
    let Contents { name, bytes } = read(keyword, file)?;
    Ok((name, Decoding::default().decode(&bytes).text().to_owned()))
}

/// The mazes of one file, or of a list of files.
pub fn mazes(value: &Bound<'_, PyAny>) -> PyResult<Vec<Maze>> {
    let maze = |file: &Bound<'_, PyAny>| {
        let Contents { name, bytes } = read("maze", file)?;
        let worded = |error| MazeFault::of(&ENGLISH, error).in_file(&ENGLISH, &name);
        ui::games::pacman::maze::from_bytes(&bytes).map_err(|error| bad_value(worded(error)))
    };
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        value.try_iter()?.map(|file| maze(&file?)).collect()
    } else {
        Ok(vec![maze(value)?])
    }
}

pub fn first_pgn_game(file: &Bound<'_, PyAny>) -> PyResult<pgn::Game> {
    use ui::games::chess::wording::{no_game, pgn_error, pgn_warnings};

    let Contents { name, bytes } = read("pgn", file)?;
    let entry = pgn::Reader::new(&bytes[..]).next();
    let entry = entry.ok_or_else(|| bad_value(no_game(&ENGLISH, &name)))??;
    pgn_warnings(&ENGLISH, &name, &entry).iter().try_for_each(|it| warn(file.py(), it))?;
    let game = entry.into_game().map_err(|error| bad_value(pgn_error(&ENGLISH, &name, &error)))?;
    if game.mainline().any(|node| node.mv().is_none()) {
        warn(file.py(), &say!(ENGLISH, "chess-null-move", file = name.display()))?;
    }
    Ok(game)
}

/// The first game, and where it ends. Its rules and komi are the file's unless they are given.
pub fn first_sgf_game(
    file: &Bound<'_, PyAny>,
    set: Option<RuleSet>,
    komi: Option<Komi>,
) -> PyResult<(sgf::Game, Position)> {
    let Contents { name, bytes } = read("sgf", file)?;
    let worded = |error| bad_value(ui::games::go::wording::error_in(&ENGLISH, &name, &error));
    let empty = || bad_value(format!("{} holds no game", name.display()));
    let game = sgf::read(&bytes).next().ok_or_else(empty)?.map_err(worded)?;
    let mut position = game.replay().into_position().map_err(worded)?;
    let rules = Rules::new(set.or(game.rule_set()).unwrap_or_default());
    position.set_rules(rules.with_komi(komi.or(game.komi()).unwrap_or_default()));
    Ok((game, position))
}
