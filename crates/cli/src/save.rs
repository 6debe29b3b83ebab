//! The file that a game is written to as it is played.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    process,
    time::SystemTime,
};

use arena::{Record, RecordError, RecordFault, RecordWriter, TornLine};
use common::Game;

use crate::{
    failure::{Failure, Result},
    files::{self, Draft, Existing},
    out, say,
};

/// The folder for finished games, within that of the unfinished ones.
const FINISHED: &str = "finished";

/// Where a game that was saved unasked is kept.
#[derive(Clone, Copy)]
pub(crate) enum Shelf {
    Unfinished,
    Finished,
}

/// A record that this process alone may write.
#[derive(Debug)]
pub(crate) struct SaveFile {
    pub path: PathBuf,
    file: File,
}

impl SaveFile {
    /// Creates the file with `record` in it, or leaves things as they were.
    pub fn create(path: &Path, record: &[u8], existing: Existing) -> Result<Self> {
        let mut draft = Draft::new(path, existing)?;
        // Held until the new file is in place, so that a game in progress is not replaced.
        let old = path.is_file().then(|| File::open(path).ok()).flatten();
        for file in old.iter().chain([draft.file()]) {
            lock(file, path)?;
        }
        draft.write_all(record).map_err(|error| files::cannot_write(path, &error))?;
        Ok(Self { path: path.to_owned(), file: draft.finish()? })
    }

    /// Creates a file among the unfinished games of `command`.
    pub fn create_unasked(command: &str, record: &str) -> Result<Self> {
        let folder = folder_of(command)?;
        fs::create_dir_all(&folder).map_err(|error| files::cannot_write(&folder, &error))?;
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let name = format!("{seconds}-{}.jsonl", process::id());
        Self::create(&folder.join(name), record.as_bytes(), Existing::Keep)
    }

    /// Opens a record to go on with. Nothing is changed until it is [mended](Self::mend).
    pub fn open<G: Game>(path: &Path) -> Result<(Self, Record<G>)> {
        let file = File::options().read(true).append(true).open(path).map_err(|error| {
            let is_there = path.is_file();
            if is_there {
                files::cannot_write(path, &error)
            } else {
                files::cannot_read(path, &error)
            }
        })?;
        lock(&file, path)?;
        let record = read_record(BufReader::new(&file), path)?;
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
        mend().map_err(|error| files::cannot_write(&self.path, &error))
    }

    pub fn append(
        &mut self,
        add: impl FnOnce(&mut RecordWriter<&File>) -> io::Result<()>,
    ) -> Result {
        add(&mut RecordWriter::resume(&self.file))
            .map_err(|error| files::cannot_write(&self.path, &error))
    }

    /// Moves a game that was saved unasked, unless it is there already.
    pub fn move_to(&mut self, shelf: Shelf) -> Result {
        let (Some(folder), Some(name)) = (self.path.parent(), self.path.file_name()) else {
            return Ok(());
        };
        let folder = match (shelf, folder.ends_with(FINISHED)) {
            (Shelf::Finished, false) => folder.join(FINISHED),
            (Shelf::Unfinished, true) => folder.parent().unwrap_or(folder).to_owned(),
            _ => return Ok(()),
        };
        let moved =
            fs::create_dir_all(&folder).and_then(|()| fs::rename(&self.path, folder.join(name)));
        moved.map_err(|error| files::cannot_write(&folder, &error))?;
        self.path = folder.join(name);
        Ok(())
    }
}

fn lock(file: &File, path: &Path) -> Result {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(Failure::Bad(say!("in-use", file = path.display()))),
        // A file system that has no locks is still a place to save.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

fn folder_of(command: &str) -> Result<PathBuf> {
    Ok(files::state_folder()?.join(command.replace(' ', "-")))
}

/// The game of `command` that was last saved unasked, is unfinished and is not being played.
pub(crate) fn last_unfinished(command: &str) -> Result<PathBuf> {
    let entries = fs::read_dir(folder_of(command)?).into_iter().flatten().flatten();
    let records = entries.map(|entry| entry.path()).filter(|path| {
        path.extension().is_some_and(|extension| extension == "jsonl")
            && File::open(path).is_ok_and(|file| lock(&file, path).is_ok())
    });
    let newest = records.max_by_key(|path| fs::metadata(path).and_then(|m| m.modified()).ok());
    newest.ok_or_else(|| Failure::Bad(say!("nothing-to-resume")))
}

/// Reads a record that came from `path`, and warns of a torn line.
pub(crate) fn read_record<G: Game>(input: impl io::BufRead, path: &Path) -> Result<Record<G>> {
    let record = Record::read(input).map_err(|error| word(&error, path))?;
    if let Some(torn) = record.torn() {
        out::warn(say!("record-torn", file = path.display(), line = torn.line));
    }
    Ok(record)
}

fn word(error: &RecordError, path: &Path) -> Failure {
    let brief = |text: &str| crate::style::excerpt(text, 200);
    let cause = match error.fault() {
        RecordFault::Io(error) => return files::cannot_read(path, error),
        RecordFault::Empty => say!("record-empty"),
        RecordFault::TooLong => say!("record-too-long"),
        RecordFault::NotUtf8 => say!("record-not-utf8"),
        RecordFault::Header(_) if let Some(format) = files::foreign_format(path) => {
            say!("record-foreign", format = format)
        }
        RecordFault::Header(why) => say!("record-header", why = brief(why)),
        RecordFault::NewerFormat(format) => say!("record-newer", format = format),
        RecordFault::OtherGame(game) => say!("other-game", game = brief(game)),
        RecordFault::Config(why) => say!("record-config", why = brief(why)),
        RecordFault::Players => say!("record-players"),
        RecordFault::Refused(why) => say!("record-refused", why = brief(why)),
        _ => say!("record-damaged"),
    };
    Failure::Bad(say!("at-line", file = path.display(), line = error.line(), cause = cause))
}
