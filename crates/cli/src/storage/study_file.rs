//! The files in which `practice` keeps its puzzles, and `learn` its progress.

use std::{fs::File, io::ErrorKind, path::PathBuf};

use serde::Serialize;
use ui::{say, text::Prefs};

use super::{
    Existing, files, input,
    save_folder::{self, SaveFolder},
};
use crate::failure::{Failure, Result};

const MOST_BYTES: usize = 64 << 20;

/// A JSON file in a game's folder of saves, which this process alone may write.
pub struct StudyFile {
    path: PathBuf,
    /// The lock is on a separate file, since each write replaces the JSON file.
    _lock: File,
}

impl StudyFile {
    /// Locks `NAME.json` and parses it with `read`. A missing file gives the default value.
    pub fn open<T: Default>(
        prefs: &Prefs,
        command: &str,
        name: &str,
        read: fn(&Prefs, &[u8]) -> Result<T, String>,
    ) -> Result<(Self, T)> {
        let folder = SaveFolder::Unfinished.path(command)?;
        let path = folder.join(name).with_extension("json");
        let lock = save_folder::create_private(&folder)
            .and_then(|()| File::create(path.with_extension("lock")));
        let lock = lock.map_err(|error| Failure::cannot_write(&path, &error))?;
        files::lock(&lock, &path)?;
        let contents = match File::open(&path) {
            Ok(file) => read(prefs, &input::read_at_most(file, &path, MOST_BYTES)?),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            Err(error) => return Err(Failure::cannot_read(&path, &error)),
        };
        let contents = contents.map_err(|cause| Failure::in_file(prefs, &path, cause))?;
        Ok((Self { path, _lock: lock }, contents))
    }

    pub fn write(&self, prefs: &Prefs, contents: &impl Serialize) -> Result {
        let bytes = serde_json::to_vec_pretty(contents)
            .map_err(|it| Failure::cannot_write(&self.path, &it.into()))?;
        if bytes.len() > MOST_BYTES {
            return Err(Failure::in_file(prefs, &self.path, say!(prefs, "practice-full")));
        }
        files::write(&self.path, &bytes, Existing::Replace)
    }
}
