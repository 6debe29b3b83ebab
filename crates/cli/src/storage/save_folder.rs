//! The folders in which games are saved automatically.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process,
    time::SystemTime,
};

use etcetera::BaseStrategy;
use ui::{say, text::Prefs};

use super::{Existing, SaveFile, files};
use crate::failure::{Failure, Result};

/// The folders of one command's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveFolder {
    Unfinished,
    Finished,
}

/// The folder for everything that Parlor saves automatically. It may not exist yet.
pub fn state_folder() -> Result<PathBuf> {
    let home = etcetera::choose_base_strategy().map_err(|_| Failure::NoHome)?;
    Ok(home.state_dir().unwrap_or_else(|| home.data_dir()).join("parlor"))
}

/// Creates a folder in the [`state_folder`], and any above it. Only the user may read them, as the
/// XDG specification asks.
pub fn create_private(folder: &Path) -> std::io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

impl SaveFolder {
    /// The folder for the games of `command`. It may not exist yet.
    pub fn path(self, command: &str) -> Result<PathBuf> {
        let folder = state_folder()?.join(command.replace(' ', "-"));
        Ok(if self == Self::Finished { folder.join("finished") } else { folder })
    }

    /// Creates a file here for a game of `command`. Its name sorts after those of earlier games.
    pub fn create(self, command: &str, record: &str) -> Result<SaveFile> {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let name = format!("{}-{:09}-{}.jsonl", now.as_secs(), now.subsec_nanos(), process::id());
        SaveFile::create(&self.made(command)?.join(name), record.as_bytes(), Existing::Keep)
    }

    fn records(self, command: &str) -> Result<Vec<PathBuf>> {
        let paths =
            fs::read_dir(self.path(command)?).into_iter().flatten().flatten().map(|it| it.path());
        Ok(paths.filter(|path| path.extension().is_some_and(|it| it == "jsonl")).collect())
    }

    /// Moves the file of a game of `command` into this folder, unless it is there already.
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
        create_private(&folder).map_err(|error| Failure::cannot_write(&folder, &error))?;
        Ok(folder)
    }
}

/// The games of `command` in the order in which they began. The first is number 1.
pub fn all(command: &str) -> Result<Vec<PathBuf>> {
    let mut paths = SaveFolder::Unfinished.records(command)?;
    paths.extend(SaveFolder::Finished.records(command)?);
    paths.sort_by(|one, other| one.file_name().cmp(&other.file_name()));
    Ok(paths)
}

/// The path of the saved game whose number is `name`, or `None` if `name` is a file's name.
pub fn numbered(prefs: &Prefs, command: &str, name: &Path) -> Result<Option<PathBuf>> {
    let number = name.to_str().and_then(|name| name.parse::<usize>().ok());
    let Some(number) = number.filter(|_| !name.exists()) else { return Ok(None) };
    let path = all(command)?.into_iter().zip(1..).find(|&(_, it)| it == number);
    let unknown = || Failure::Bad(say!(prefs, "no-such-game", number, command));
    path.map(|(path, _)| Some(path)).ok_or_else(unknown)
}

/// The path that `name` means: a file's name, or a number in the list that `games` prints.
pub fn resolve(prefs: &Prefs, command: &str, name: &Path) -> Result<PathBuf> {
    Ok(numbered(prefs, command, name)?.unwrap_or_else(|| name.to_owned()))
}

/// The saved game of `command` in which the latest move was made.
pub fn last_played(prefs: &Prefs, command: &str) -> Result<PathBuf> {
    let newest = all(command)?.into_iter().max_by_key(|path| modified(path));
    newest.ok_or_else(|| Failure::Bad(say!(prefs, "nothing-played")))
}

/// The latest saved game of `command` that no process has locked and that `can_go_on` accepts.
pub fn last_unfinished(
    prefs: &Prefs,
    command: &str,
    can_go_on: impl Fn(&Path) -> bool,
) -> Result<PathBuf> {
    let mut paths = SaveFolder::Unfinished.records(command)?;
    paths.sort_by_cached_key(|path| (modified(path), path.clone()));
    let is_free = |path: &Path| File::open(path).is_ok_and(|file| files::lock(&file, path).is_ok());
    let newest = paths.into_iter().rfind(|path| is_free(path) && can_go_on(path));
    newest.ok_or_else(|| Failure::Bad(say!(prefs, "nothing-to-resume")))
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}
