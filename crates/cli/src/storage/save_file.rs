//! The file that a game is written to as it is played.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use arena::{Record, RecordWriter, TornLine};
use common::Game;
use same_file::Handle;
use ui::{
    files::{FileName, compressed, records},
    say,
    text::Prefs,
};

use super::{AtomicFile, Existing, files, game_files, input};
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
    /// The file as it is found by its path, or `None` for a device or a pipe. The open file will not
    /// do for this: once that is renamed, Wine no longer knows the two for the same.
    identity: Option<Handle>,
    /// The expected contents and modification time, to detect an editor that ignores the lock.
    contents: Vec<u8>,
    modified: Option<SystemTime>,
}

impl SaveFile {
    /// Creates the file with `record` in it, or leaves things as they were.
    pub fn create(path: &Path, record: &[u8], existing: Existing) -> Result<Self> {
        let mut file = AtomicFile::new(path, existing)?;
        file.write_all(record).map_err(|error| Failure::cannot_write(path, &error))?;
        Self::new(path, file.finish()?, record.to_vec())
    }

    fn new(path: &Path, file: File, contents: Vec<u8>) -> Result<Self> {
        let identity = path.is_file().then(|| Handle::from_path(path)).transpose();
        let identity = identity.map_err(|error| Failure::cannot_read(path, &error))?;
        Ok(Self { path: path.to_owned(), file, identity, contents, modified: None })
    }

    /// Opens a record to continue its game. The file is not changed before [`mend`](Self::mend).
    pub fn open<G: Game>(prefs: &Prefs, path: &Path) -> Result<(Self, Record<G>)> {
        let file = File::options().read(true).write(true).open(path).map_err(|error| match path
            .is_file()
        {
            true => Failure::cannot_write(path, &error),
            false => Failure::cannot_read(path, &error),
        })?;
        files::lock(&file, path)?;
        let (mut reader, unreadable) =
            (BufReader::new(&file), |it| Failure::cannot_read(path, &it));
        if compressed::is_compressed(reader.fill_buf().map_err(unreadable)?) {
            return Err(Failure::Bad(say!(prefs, "resume-compressed", file = path.display())));
        }
        let record = read_record(prefs, reader, path)?;
        let contents = contents_of(&file).map_err(unreadable)?;
        Ok((Self::new(path, file, contents)?, record))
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
        let Some(identity) = &self.identity else { return Ok(true) };
        let found = fs::metadata(&self.path)?;
        Ok(Handle::from_path(&self.path)? == *identity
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

/// Reads a record that came from `path`, and warns if a crash cut its last line short.
fn read_record<G: Game>(prefs: &Prefs, input: impl BufRead, path: &Path) -> Result<Record<G>> {
    let read = records::read(&FileName::new(prefs, path), input);
    let (record, warning) = read.map_err(|error| game_files::failure(path, error))?;
    warning.iter().for_each(|warning| out::warn(prefs, warning));
    Ok(record)
}

/// The record in a file, if it is a valid one of the game `G`. Errors are not reported.
pub fn peek<G: Game>(path: &Path) -> Option<Record<G>> {
    Record::read(BufReader::new(File::open(path).ok()?)).ok()
}

/// Whether a file holds a game of `G` that is not over.
pub fn can_go_on<G: Game>(path: &Path) -> bool {
    peek::<G>(path).is_some_and(|record| record.played().outcome().is_none())
}

/// The name of the game in a record or a summary.
pub fn game_in(path: &Path) -> Option<String> {
    match input::is_stdin(path) {
        // Standard input cannot be read twice, so this only peeks.
        true => records::game_in(io::stdin().lock().fill_buf().ok()?).ok(),
        false if path.is_file() => records::game_in(input::open(path).ok()?.take(1 << 20)).ok(),
        false => None,
    }
}
