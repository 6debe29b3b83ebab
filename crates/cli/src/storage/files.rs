//! Writing files so that nothing is lost.

use std::{
    fs::{self, File},
    io::{self, BufWriter, ErrorKind, Write},
    path::{Path, PathBuf},
};

use tempfile::NamedTempFile;

use crate::failure::{Failure, Result};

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

/// Creates a file to stream into. What was written so far stays if the program stops.
pub fn create(path: &Path, existing: Existing) -> Result<File> {
    let is_kept = existing == Existing::Keep && !is_device(path);
    let file = if is_kept { File::create_new(path) } else { File::create(path) };
    file.map_err(|error| Failure::cannot_write(path, &error))
}

/// Writes a whole file, or leaves things as they were.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result {
    let mut draft = AtomicFile::new(path, existing)?;
    draft.write_all(bytes).map_err(|error| Failure::cannot_write(path, &error))?;
    draft.finish().map(drop)
}

/// A file that takes its name only once it is [finished](Self::finish).
#[derive(Debug)]
pub struct AtomicFile {
    path: PathBuf,
    existing: Existing,
    out: BufWriter<File>,
    /// `None` for a device or a pipe, which is written in place.
    temporary: Option<tempfile::TempPath>,
}

impl AtomicFile {
    /// Starts a draft beside `path`.
    pub fn new(path: &Path, existing: Existing) -> Result<Self> {
        let open = || {
            if is_device(path) {
                return Ok((File::options().write(true).open(path)?, None));
            }
            if existing == Existing::Keep && path.exists() {
                return Err(ErrorKind::AlreadyExists.into());
            }
            let (file, name) = temporary_beside(&target(path))?.into_parts();
            Ok((file, Some(name)))
        };
        let (file, temporary) = open().map_err(|error| Failure::cannot_write(path, &error))?;
        Ok(Self { path: path.to_owned(), existing, out: BufWriter::new(file), temporary })
    }

    pub(crate) fn file(&self) -> &File {
        self.out.get_ref()
    }

    /// Puts the file in its place, and returns it still open.
    pub fn finish(self) -> Result<File> {
        let Self { path, existing, out, temporary } = self;
        let place = || {
            let file = out.into_inner()?;
            if let Some(temporary) = temporary {
                file.sync_all()?;
                match existing {
                    Existing::Keep => temporary.persist_noclobber(target(&path))?,
                    Existing::Replace => temporary.persist(target(&path))?,
                }
            }
            Ok(file)
        };
        place().map_err(|error| Failure::cannot_write(&path, &error))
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
    // Opened here, since a temporary file's own permissions would be the owner's alone.
    let draft = tempfile::Builder::new().make_in(folder.unwrap_or(Path::new(".")), |name| {
        File::options().append(true).create_new(true).open(name)
    })?;
    if let Ok(metadata) = fs::metadata(path) {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    Ok(draft)
}
