//! Where games are kept that were saved unasked.

use std::{
    fs::{self, File},
    path::PathBuf,
    process,
    time::SystemTime,
};

use etcetera::BaseStrategy;
use ui::{say, text::prefs::Prefs};

use super::{
    files::{self, Existing},
    save_file::SaveFile,
};
use crate::failure::{Failure, Result};

/// The folders of one command's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveFolder {
    Unfinished,
    Finished,
}

/// Where Parlor keeps what it saves unasked. The folder may not exist yet.
pub fn state_folder() -> Result<PathBuf> {
    let home = etcetera::choose_base_strategy().map_err(|_| Failure::NoHome)?;
    Ok(home.state_dir().unwrap_or_else(|| home.data_dir()).join("parlor"))
}

impl SaveFolder {
    /// The folder for the games of `command`. It may not exist yet.
    pub fn path(self, command: &str) -> Result<PathBuf> {
        let folder = state_folder()?.join(command.replace(' ', "-"));
        Ok(if self == Self::Finished { folder.join("finished") } else { folder })
    }

    /// Creates a file here for a game of `command`.
    pub fn create(self, command: &str, record: &str) -> Result<SaveFile> {
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let path = self.made(command)?.join(format!("{seconds}-{}.jsonl", process::id()));
        SaveFile::create(&path, record.as_bytes(), Existing::Keep)
    }

    /// Moves a game of `command` here, unless it is here already.
    pub fn take_in(self, command: &str, file: &mut SaveFile) -> Result {
        let path = self.path(command)?.join(file.path.file_name().unwrap_or_default());
        if path != file.path {
            self.made(command)?;
            fs::rename(&file.path, &path).map_err(|error| Failure::cannot_write(&path, &error))?;
            file.path = path;
        }
        Ok(())
    }

    fn made(self, command: &str) -> Result<PathBuf> {
        let folder = self.path(command)?;
        fs::create_dir_all(&folder).map_err(|error| Failure::cannot_write(&folder, &error))?;
        Ok(folder)
    }
}

/// The game of `command` that was last saved unasked, is unfinished and is not being played.
pub fn last_unfinished(prefs: &Prefs, command: &str) -> Result<PathBuf> {
    let entries =
        fs::read_dir(SaveFolder::Unfinished.path(command)?).into_iter().flatten().flatten();
    let records = entries.map(|entry| entry.path()).filter(|path| {
        path.extension().is_some_and(|extension| extension == "jsonl")
            && File::open(path).is_ok_and(|file| files::lock(&file, path).is_ok())
    });
    let newest = records.max_by_key(|path| fs::metadata(path).and_then(|m| m.modified()).ok());
    newest.ok_or_else(|| Failure::Bad(say!(prefs, "nothing-to-resume")))
}
