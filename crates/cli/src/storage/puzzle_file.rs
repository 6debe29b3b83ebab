//! The file in which `practice` keeps its puzzles.

use std::{fs::File, io::ErrorKind, path::PathBuf};

use ui::{say, study::puzzles::Puzzles, text::prefs::Prefs};

use super::{
    files::{self, Existing},
    input,
    save_folder::{self, SaveFolder},
};
use crate::failure::{Failure, Result};

const MOST_BYTES: usize = 64 << 20;

/// The puzzles of one game, which this process alone may write.
pub struct PuzzleFile {
    path: PathBuf,
    /// A file of its own, since each write puts a new file in place of the puzzles.
    _lock: File,
}

impl PuzzleFile {
    pub fn open(prefs: &Prefs, command: &str) -> Result<(Self, Puzzles)> {
        let folder = SaveFolder::Unfinished.path(command)?;
        let path = folder.join("practice.json");
        let lock = save_folder::create_private(&folder)
            .and_then(|()| File::create(folder.join("practice.lock")));
        let lock = lock.map_err(|error| Failure::cannot_write(&path, &error))?;
        files::lock(&lock, &path)?;
        let puzzles = match File::open(&path) {
            Ok(file) => Puzzles::read(prefs, &input::read_at_most(file, &path, MOST_BYTES)?),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Puzzles::default()),
            Err(error) => return Err(Failure::cannot_read(&path, &error)),
        };
        let this = Self { path, _lock: lock };
        let puzzles = puzzles.map_err(|cause| this.refusal(prefs, cause))?;
        Ok((this, puzzles))
    }

    pub fn write(&self, prefs: &Prefs, puzzles: &Puzzles) -> Result {
        let bytes = serde_json::to_vec_pretty(puzzles)
            .map_err(|it| Failure::cannot_write(&self.path, &it.into()))?;
        if bytes.len() > MOST_BYTES {
            return Err(self.refusal(prefs, say!(prefs, "practice-full")));
        }
        files::write(&self.path, &bytes, Existing::Replace)
    }

    fn refusal(&self, prefs: &Prefs, cause: String) -> Failure {
        Failure::Bad(say!(prefs, "in-file", file = self.path.display(), cause = cause))
    }
}
