//! Writes files so that nothing is lost: a file is replaced only by a complete new one, and never
//! if it is an input or holds a game in play.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, Once, PoisonError},
};

use same_file::Handle;
use tempfile::{NamedTempFile, TempPath};
use ui::{say, text::Prefs};

use crate::{
    failure::{Failure, FileFault, Result},
    terminal::{out, signals},
};

/// The files that this process reads. The list is global, so that every write checks it.
static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
/// The temporary files of unfinished writes, which are removed if a signal ends the program.
static DRAFTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Existing {
    /// Refuse to write.
    Keep,
    /// Write over it.
    Replace,
}

impl Existing {
    /// What `--force`, or its absence, asks for.
    pub fn by_force(force: bool) -> Self {
        if force { Self::Replace } else { Self::Keep }
    }
}

/// Marks a file as an input, which may not be replaced. Opening an input does so too.
pub fn protect(path: &Path) {
    paths(&INPUTS).insert(target(path));
}

/// Fails if `path` may not be written to. The functions that write check this again.
pub fn check(path: &Path, existing: Existing) -> Result {
    let is_stdin =
        || Handle::stdin().is_ok_and(|stdin| Handle::from_path(path).is_ok_and(|it| it == stdin));
    let is_named_compressed = path.extension().is_some_and(|it| it == "gz" || it == "zst");
    let fault = match existing {
        _ if is_named_compressed => FileFault::NamedCompressed,
        _ if !path.is_file() => return Ok(()),
        _ if paths(&INPUTS).contains(&target(path)) || is_stdin() => FileFault::IsInput,
        Existing::Keep => FileFault::Exists,
        Existing::Replace => return File::open(path).map_or(Ok(()), |file| lock(&file, path)),
    };
    Err(Failure::File(path.to_owned(), fault))
}

/// Locks a file for as long as it stays open, or fails if another process has locked it.
pub fn lock(file: &File, path: &Path) -> Result {
    match try_lock(file) {
        Err(TryLockError::WouldBlock) => Err(Failure::File(path.to_owned(), FileFault::InUse)),
        // If the file system has no locks, save without one.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(()),
    }
}

#[cfg(not(windows))]
fn try_lock(file: &File) -> Result<(), TryLockError> {
    file.try_lock()
}

/// Windows lets no other process read locked bytes, so this locks one byte far past the file's end.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library can lock only a whole file")]
fn try_lock(file: &File) -> Result<(), TryLockError> {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::{Foundation::ERROR_LOCK_VIOLATION, Storage::FileSystem::LockFile};

    // SAFETY: the handle is open for as long as `file` is borrowed, and the call takes no pointer.
    if unsafe { LockFile(file.as_raw_handle(), 0, 1 << 30, 1, 0) } != 0 {
        return Ok(());
    }
    let error = io::Error::last_os_error();
    let is_taken = error.raw_os_error() == Some(ERROR_LOCK_VIOLATION as i32);
    Err(if is_taken { TryLockError::WouldBlock } else { TryLockError::Error(error) })
}

/// Creates a file that is written in place, so what was written stays if the program stops.
pub fn create(path: &Path, existing: Existing) -> Result<File> {
    check(path, existing)?;
    let is_kept = existing == Existing::Keep && !is_device(path);
    let file = if is_kept { File::create_new(path) } else { File::create(path) };
    file.map_err(|error| Failure::cannot_write(path, &error))
}

/// Writes a whole file, or leaves things as they were.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result {
    let mut file = AtomicFile::new(path, existing)?;
    file.write_all(bytes).map_err(|error| Failure::cannot_write(path, &error))?;
    file.finish().map(drop)
}

/// A file that takes its name only once it is [finished](Self::finish).
pub struct AtomicFile {
    path: PathBuf,
    existing: Existing,
    out: BufWriter<File>,
    /// `None` for a device or a pipe, which is written in place.
    temporary: Option<TempPath>,
}

impl AtomicFile {
    /// Creates a temporary file in the folder of `path`.
    pub fn new(path: &Path, existing: Existing) -> Result<Self> {
        check(path, existing)?;
        let open = || {
            if is_device(path) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            static WATCHING: Once = Once::new();
            WATCHING.call_once(|| signals::before_dying(remove_drafts));
            let mut drafts = paths(&DRAFTS);
            drafts.retain(|draft| draft.exists());
            let (file, name) = temporary_beside(&target(path))?.into_parts();
            drafts.insert(name.to_path_buf());
            Ok((file, Some(name)))
        };
        let (file, temporary) = open().map_err(|error| Failure::cannot_write(path, &error))?;
        Ok(Self { path: path.to_owned(), existing, out: BufWriter::new(file), temporary })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Finishes a run's output. Unless `is_sound`, an existing file is kept, with a warning.
    pub fn finish_run(self, prefs: &Prefs, is_sound: bool) -> Result {
        if !is_sound && self.path.is_file() {
            out::warn(prefs, say!(prefs, "output-kept", file = self.path.display()));
            return Ok(());
        }
        self.finish().map(drop)
    }

    /// Gives the file its final name, and returns it still open and [locked](lock).
    pub fn finish(self) -> Result<File> {
        let Self { path, existing, out, temporary } = self;
        let cannot_write = |error: io::Error| Failure::cannot_write(&path, &error);
        let file = out.into_inner().map_err(|error| cannot_write(error.into()))?;
        let Some(temporary) = temporary else { return Ok(file) };
        file.sync_all().map_err(cannot_write)?;
        lock(&file, &path)?;
        check(&path, existing)?;
        let placed = match existing {
            Existing::Keep => temporary.persist_noclobber(target(&path)),
            Existing::Replace => temporary.persist(target(&path)),
        };
        placed.map(|()| file).map_err(|error| cannot_write(error.into()))
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

fn is_device(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|metadata| !metadata.is_file())
}

/// Where a link leads, so that the link itself is not replaced.
fn target(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Open the file by hand, since `tempfile` would make it readable by its owner only.
    let draft = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), |name| {
        File::options().read(true).write(true).create_new(true).open(name)
    })?;
    if let Ok(metadata) = fs::metadata(path) {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    Ok(draft)
}

fn paths(set: &Mutex<BTreeSet<PathBuf>>) -> MutexGuard<'_, BTreeSet<PathBuf>> {
    set.lock().unwrap_or_else(PoisonError::into_inner)
}

fn remove_drafts() {
    let drafts = paths(&DRAFTS);
    drafts.iter().for_each(|draft| _ = fs::remove_file(draft));
    // Keep the lock until the process dies, so that no thread creates another temporary file.
    std::mem::forget(drafts);
}
