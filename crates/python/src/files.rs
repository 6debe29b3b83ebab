//! Opens what Python gives as a file: a path, `bytes` or an object with `read`.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Cursor, Read},
    path::{Path, PathBuf},
};

use pacman_core::Maze;
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBytes, PyList, PyString, PyTuple},
};
use ui::{
    files::{
        FileError, FileName, OpenFile, ReadOptions, RecordedGame,
        compressed::{self, Source},
        loader,
    },
    games::pacman::maze::{self, MazeFault},
    say,
    setup::GameSetup,
};

use crate::{
    errors::{bad_value, quoted},
    options::{ENGLISH, warn},
};

const BUFFER_BYTES: usize = 1 << 16;

/// More than the largest maze, so that a larger file is refused as one.
const MOST_MAZE_BYTES: u64 = 64 << 20;

/// A file that is ready for the loader. Messages call it `keyword` if it has no path.
pub fn open(keyword: &str, file: &Bound<'_, PyAny>, options: ReadOptions) -> PyResult<OpenFile> {
    let (path, source): (PathBuf, Source) = if let Ok(bytes) = file.cast::<PyBytes>() {
        (keyword.into(), Box::new(Cursor::new(bytes.as_bytes().to_vec())))
    } else if file.hasattr("read")? {
        let stream = Stream { file: file.clone().unbind(), unread: Cursor::default() };
        (keyword.into(), Box::new(BufReader::with_capacity(BUFFER_BYTES, stream)))
    } else {
        let path: PathBuf = file.extract().map_err(|_| {
            let kind = file.get_type();
            PyTypeError::new_err(format!("{keyword} is a path, bytes or an open file, not {kind}"))
        })?;
        let opened = file.py().detach(|| File::open(&path));
        let opened = opened.map_err(|error| cannot_open(keyword, file, &path, error))?;
        (path, Box::new(BufReader::with_capacity(BUFFER_BYTES, opened)))
    };
    let name = FileName::new(&ENGLISH, &path);
    let expanded = file.py().detach(|| {
        let mut source = compressed::expanded(source)?;
        Ok((compressed::foreign_format(&path, source.fill_buf()?), source))
    });
    match expanded.map_err(|error| failure(FileError::Io(error), &name))? {
        (Some(format), _) => {
            Err(bad_value(say!(ENGLISH, "file-foreign", file = path.display(), format)))
        }
        (None, source) => Ok(OpenFile::new(&ENGLISH, &path, source, options)),
    }
}

/// A `str` is always a path, which is easy to forget, so the message says how to give text.
fn cannot_open(keyword: &str, given: &Bound<'_, PyAny>, path: &Path, error: io::Error) -> PyErr {
    let name = path.to_string_lossy();
    let is_like_text = name.contains(['[', '\n', '%', '*']) || name.trim_start().starts_with("1.");
    let message = match given.is_instance_of::<PyString>() && is_like_text {
        true => format!(
            "there is no file {}; a str is a path, so give {keyword} text as bytes, with .encode()",
            quoted(&name)
        ),
        false => format!("{name}: {error}"),
    };
    io::Error::new(error.kind(), message).into()
}

/// An `OSError` if the bytes could not be read, and otherwise a `ValueError`.
pub fn failure(error: FileError, file: &FileName) -> PyErr {
    match error {
        // What an open file's own `read` raised is raised again.
        FileError::Io(cause) if cause.get_ref().is_some_and(|it| it.is::<PyErr>()) => cause.into(),
        FileError::Io(ref cause) => io::Error::new(cause.kind(), error.message(file)).into(),
        FileError::Refused(message) => bad_value(message),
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
    game.map_err(|error| failure(error, &name))
}

/// The mazes of one file, or of a list of files.
pub fn mazes(value: &Bound<'_, PyAny>) -> PyResult<Vec<Maze>> {
    let read = |file: &Bound<'_, PyAny>| {
        let OpenFile { name, bytes: source, .. } = open("maze", file, ReadOptions::default())?;
        let mut bytes = Vec::new();
        let read = file.py().detach(|| source.take(MOST_MAZE_BYTES).read_to_end(&mut bytes));
        read.map_err(|error| failure(FileError::Io(error), &name))?;
        let worded = |error| MazeFault::of(&ENGLISH, error).in_file(&ENGLISH, &name.path);
        maze::from_bytes(&bytes).map_err(|error| bad_value(worded(error)))
    };
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        value.try_iter()?.map(|file| read(&file?)).collect()
    } else {
        Ok(vec![read(value)?])
    }
}

/// An open Python file. One in text mode is read as UTF-8.
struct Stream {
    file: Py<PyAny>,
    unread: Cursor<Vec<u8>>,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.unread.fill_buf()?.is_empty() {
            let chunk = Python::attach(|py| -> PyResult<Vec<u8>> {
                let chunk = self.file.bind(py).call_method1("read", (BUFFER_BYTES,))?;
                match chunk.cast::<PyString>() {
                    Ok(text) => Ok(text.to_str()?.into()),
                    Err(_) => Ok(chunk.cast::<PyBytes>()?.as_bytes().into()),
                }
            });
            self.unread = Cursor::new(chunk.map_err(io::Error::other)?);
        }
        self.unread.read(buffer)
    }
}
