use std::{
    io::{self, IsTerminal, Write},
    path::{self, Path},
};

use ui::text::{Prefs, style};

use super::{AtomicFile, Existing, input};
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

    /// Writes whole lines. Unsafe characters are removed if the lines go to a terminal.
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

    /// Gives the file its final name. Unless `is_whole`, an existing file is not replaced.
    pub fn finish(self, prefs: &Prefs, is_whole: bool) -> Result {
        match self {
            Self::File(file) => file.finish_run(prefs, is_whole),
            Self::Printed => Ok(()),
        }
    }

    /// Whether two paths name the same file, which need not exist yet.
    pub fn is_same(one: &Path, other: &Path) -> bool {
        let place = |path: &Path| {
            let path = path::absolute(path).ok()?;
            let beside = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
            path.canonicalize().ok().or_else(beside)
        };
        place(one).is_some_and(|one| Some(one) == place(other))
    }
}
