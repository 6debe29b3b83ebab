//! The file that a game is written to as it is played.

use std::{
    fs::{
        File, {self},
    },
    io::{
        BufRead, BufReader, Read, Seek, SeekFrom, Write, {self},
    },
    path::{Path, PathBuf},
    time::SystemTime,
};

use arena::{Record, RecordFault, RecordWriter, TornLine};
use board_core::text::{Decoding, TextReader};
use common::Game;
use same_file::Handle;
use ui::{files::records, say, text::prefs::Prefs};

use super::{
    files::{
        AtomicFile, Existing, {self},
    },
    input,
};
use crate::{
    failure::{Failure, FileFault, Result},
    terminal::out,
};

/// A record that this process alone may write.
///
/// It is open to read and write, since Windows can neither lock nor cut a file that is open only
/// to append.
pub struct SaveFile {
    pub path: PathBuf,
    file: File,
    /// What it should hold, and when it was last seen to. Editors ignore the lock.
    contents: Vec<u8>,
    modified: Option<SystemTime>,
}

impl SaveFile {
    /// Creates the file with `record` in it, or leaves things as they were.
    pub fn create(path: &Path, record: &[u8], existing: Existing) -> Result<Self> {
        let mut file = AtomicFile::new(path, existing)?;
        file.write_all(record).map_err(|error| Failure::cannot_write(path, &error))?;
        let (file, contents) = (file.finish()?, record.to_vec());
        Ok(Self { path: path.to_owned(), file, contents, modified: None })
    }

    /// Opens a record to go on with. Nothing is changed until it is [mended](Self::mend).
    pub fn open<G: Game>(prefs: &Prefs, path: &Path) -> Result<(Self, Record<G>)> {
        let file = File::options().read(true).write(true).open(path).map_err(|error| match path
            .is_file()
        {
            true => Failure::cannot_write(path, &error),
            false => Failure::cannot_read(path, &error),
        })?;
        files::lock(&file, path)?;
        let record = read_record(prefs, BufReader::new(&file), path)?;
        let contents = contents_of(&file).map_err(|error| Failure::cannot_read(path, &error))?;
        Ok((Self { path: path.to_owned(), file, contents, modified: None }, record))
    }

    /// Makes the file end with a whole line.
    pub fn mend(&mut self, torn: Option<TornLine>) -> Result {
        let Some(TornLine { offset, .. }) = torn else {
            return if self.contents.ends_with(b"\n") { Ok(()) } else { self.write(b"\n") };
        };
        self.contents.truncate(offset as usize);
        let cut = self.file.set_len(offset).and_then(|()| self.file.seek(SeekFrom::End(0)));
        cut.map(drop).map_err(|error| Failure::cannot_write(&self.path, &error))
    }

    pub fn append(
        &mut self,
        add: impl FnOnce(&mut RecordWriter<Vec<u8>>) -> io::Result<()>,
    ) -> Result {
        let mut writer = RecordWriter::resume(Vec::new());
        add(&mut writer).map_err(|error| Failure::cannot_write(&self.path, &error))?;
        self.write(&writer.into_inner())
    }

    fn write(&mut self, lines: &[u8]) -> Result {
        if !self.is_intact().unwrap_or(false) {
            return Err(Failure::File(self.path.clone(), FileFault::Changed));
        }
        self.file.write_all(lines).map_err(|error| Failure::cannot_write(&self.path, &error))?;
        self.contents.extend(lines);
        self.modified = self.file.metadata().and_then(|metadata| metadata.modified()).ok();
        Ok(())
    }

    /// Whether the path still leads to this file, and it holds what was written.
    fn is_intact(&self) -> io::Result<bool> {
        if !self.file.metadata()?.is_file() {
            return Ok(true);
        }
        let found = fs::metadata(&self.path)?;
        Ok(Handle::from_path(&self.path)? == Handle::from_file(self.file.try_clone()?)?
            && found.len() == self.contents.len() as u64
            && (found.modified().ok() == self.modified
                || contents_of(&self.file)? == self.contents))
    }
}

fn contents_of(mut file: &File) -> io::Result<Vec<u8>> {
    let mut contents = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut contents)).map(|_| contents)
}

/// Reads a record from a file, or from standard input for `-`.
pub fn open_record<G: Game>(prefs: &Prefs, path: &Path) -> Result<Record<G>> {
    read_record(prefs, input::open_json(prefs, path)?, path)
}

/// Reads a record that came from `path`, and warns of a torn line.
fn read_record<G: Game>(prefs: &Prefs, input: impl BufRead, path: &Path) -> Result<Record<G>> {
    let record = Record::read(input).map_err(|error| match error.fault() {
        RecordFault::Io(error) => Failure::cannot_read(path, error),
        _ => Failure::Bad(records::error_in(prefs, path, &error)),
    })?;
    if let Some(torn) = record.torn() {
        out::warn(prefs, say!(prefs, "record-torn", file = path.display(), line = torn.line));
    }
    Ok(record)
}

/// The record in a file, if it is a sound one of this game. Nothing is said of its faults.
pub fn peek<G: Game>(path: &Path) -> Option<Record<G>> {
    Record::read(BufReader::new(File::open(path).ok()?)).ok()
}

/// Whether a file holds a game of `G` that is not over.
pub fn can_go_on<G: Game>(path: &Path) -> bool {
    peek::<G>(path).is_some_and(|record| record.played().outcome().is_none())
}

/// Whether a file is a record, by its name or its first line, and so not PGN or SGF.
pub fn is_record(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("jsonl")) || game_in(path).is_some()
}

/// The `game` of a file's first JSON value.
pub fn game_in(path: &Path) -> Option<String> {
    #[derive(serde::Deserialize)]
    struct Header {
        game: String,
    }

    let start: Box<dyn Read> = match input::is_stdin(path) {
        // Standard input cannot be read twice, so this only peeks.
        true => Box::new(io::Cursor::new(io::stdin().lock().fill_buf().ok()?.to_vec())),
        false if path.is_file() => {
            Box::new(TextReader::new(input::open(path).ok()?.take(1 << 20), Decoding::default()))
        }
        false => return None,
    };
    let mut values = serde_json::Deserializer::from_reader(start).into_iter::<Header>();
    Some(values.next()?.ok()?.game)
}
