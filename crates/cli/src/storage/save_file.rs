//! The file that a game is written to as it is played.

use std::{
    fs::{File, TryLockError},
    io::{self, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use arena::{Record, RecordFault, RecordWriter, TornLine};
use common::Game;
use ui::{say, session::records, text::prefs::Prefs};

use super::{
    files::{AtomicFile, Existing},
    input,
};
use crate::{
    failure::{Failure, FileFault, Result},
    terminal::out,
};

/// A record that this process alone may write.
#[derive(Debug)]
pub struct SaveFile {
    pub path: PathBuf,
    file: File,
}

impl SaveFile {
    /// Creates the file with `record` in it, or leaves things as they were.
    pub fn create(path: &Path, record: &[u8], existing: Existing) -> Result<Self> {
        let mut draft = AtomicFile::new(path, existing)?;
        // Held until the new file is in place, so that a game in progress is not replaced.
        let old = path.is_file().then(|| File::open(path).ok()).flatten();
        for file in old.iter().chain([draft.file()]) {
            lock(file, path)?;
        }
        draft.write_all(record).map_err(|error| Failure::cannot_write(path, &error))?;
        Ok(Self { path: path.to_owned(), file: draft.finish()? })
    }

    /// Opens a record to go on with. Nothing is changed until it is [mended](Self::mend).
    pub fn open<G: Game>(prefs: &Prefs, path: &Path) -> Result<(Self, Record<G>)> {
        let file = File::options().read(true).append(true).open(path).map_err(|error| {
            let is_there = path.is_file();
            if is_there {
                Failure::cannot_write(path, &error)
            } else {
                Failure::cannot_read(path, &error)
            }
        })?;
        lock(&file, path)?;
        let record = read_record(prefs, BufReader::new(&file), path)?;
        Ok((Self { path: path.to_owned(), file }, record))
    }

    /// Makes the file end with a whole line.
    pub fn mend(&mut self, torn: Option<TornLine>) -> Result {
        let mut mend = || {
            if let Some(torn) = torn {
                return self.file.set_len(torn.offset);
            }
            let mut last = [0];
            self.file.seek(SeekFrom::End(-1))?;
            self.file.read_exact(&mut last)?;
            if last == *b"\n" { Ok(()) } else { self.file.write_all(b"\n") }
        };
        mend().map_err(|error| Failure::cannot_write(&self.path, &error))
    }

    pub fn append(
        &mut self,
        add: impl FnOnce(&mut RecordWriter<&File>) -> io::Result<()>,
    ) -> Result {
        add(&mut RecordWriter::resume(&self.file))
            .map_err(|error| Failure::cannot_write(&self.path, &error))
    }
}

pub(super) fn lock(file: &File, path: &Path) -> Result {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Failure::File(path.to_owned(), FileFault::InUse)),
        // A file system that has no locks is still a place to save.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

/// Reads a record from a file, or from standard input for `-`.
pub fn open_record<G: Game>(prefs: &Prefs, path: &Path) -> Result<Record<G>> {
    read_record(prefs, input::open_text(path)?, path)
}

/// Reads a record that came from `path`, and warns of a torn line.
fn read_record<G: Game>(prefs: &Prefs, input: impl io::BufRead, path: &Path) -> Result<Record<G>> {
    let record = Record::read(input).map_err(|error| match error.fault() {
        RecordFault::Io(error) => Failure::cannot_read(path, error),
        _ => Failure::Bad(records::error_in(prefs, path, &error)),
    })?;
    if let Some(torn) = record.torn() {
        out::warn(prefs, say!(prefs, "record-torn", file = path.display(), line = torn.line));
    }
    Ok(record)
}
