use std::{
    io::{self, IsTerminal, Write},
    path::Path,
};

use ui::text::style;

use super::{
    files::{AtomicFile, Existing},
    input,
};
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

/// A file that a flag names, or standard output for `-`.
pub enum Destination {
    Printed,
    File(AtomicFile),
}

impl Destination {
    pub fn open(path: &Path, existing: Existing) -> Result<Self> {
        match input::is_stdin(path) {
            true => Ok(Self::Printed),
            false => AtomicFile::new(path, existing).map(Self::File),
        }
    }

    /// Writes whole lines, which may hold text from outside.
    pub fn write(&mut self, text: &str) -> Result {
        match self {
            Self::Printed if io::stdout().is_terminal() => {
                text.lines().try_for_each(|line| out::line(style::clean(line)))
            }
            Self::Printed => out::write(text.as_bytes()),
            Self::File(file) => file
                .write_all(text.as_bytes())
                .map_err(|error| Failure::cannot_write(file.path(), &error)),
        }
    }

    /// Puts a file in its place.
    pub fn finish(self) -> Result {
        if let Self::File(file) = self { file.finish().map(drop) } else { Ok(()) }
    }
}
