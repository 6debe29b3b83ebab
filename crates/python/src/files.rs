//! The files that options name.

use std::{fs::File, io::{Cursor, Read}, path::PathBuf};

use pacman_core::Maze;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyList, PyTuple},
};
use ui::{files::loader::{self, OpenFile, ReadOptions, RecordedGame}, games::pacman::maze::MazeFault, setup::game_setup::GameSetup};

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

/// A path or `bytes`, ready for the loader.
pub fn open(keyword: &str, file: &Bound<'_, PyAny>, options: ReadOptions) -> PyResult<OpenFile> {
    let Contents { name, bytes } = read(keyword, file)?;
    Ok(OpenFile::new(&ENGLISH, &name, Box::new(Cursor::new(bytes)), options))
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

/// The first game of a file, to go on from. Its warnings are the command's.
pub fn first_game<G: GameSetup>(
    keyword: &str,
    file: &Bound<'_, PyAny>,
    options: ReadOptions,
) -> PyResult<RecordedGame<G>> {
    let (opened, mut warnings) = (open(keyword, file, options)?, Vec::new());
    let name = opened.name.clone();
    let game = loader::first(loader::load(opened, G::FORMAT), &mut warnings);
    warnings.iter().try_for_each(|warning| warn(file.py(), warning))?;
    game.map_err(|error| bad_value(error.message(&name)))
}
