//! Reading files as people save them, and writing files so that nothing is lost.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::{
    failure::{Failure, Result},
    say,
};

/// Whether the path is `-`, which stands for standard input.
pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// The extension of a file in which only chess or Go programs keep games, in lower case.
pub(crate) fn foreign_format(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    ["pgn", "sgf"].contains(&&*extension).then_some(extension)
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin().lock()));
    }
    let file = File::open(path).map_err(|error| cannot_read(path, &error))?;
    Ok(Box::new(BufReader::with_capacity(1 << 16, file)))
}

/// Opens a text file. A BOM is dropped, UTF-16 with one becomes UTF-8, and the rest is as it is.
pub fn open_text(path: &Path) -> Result<Box<dyn BufRead>> {
    let mut builder = DecodeReaderBytesBuilder::new();
    let decoder = builder.utf8_passthru(true).strip_bom(true).build(open(path)?);
    Ok(Box::new(BufReader::with_capacity(1 << 16, decoder)))
}

/// Reads what was opened from `path`, up to `most` bytes. Ask for one more than a limit to learn
/// whether it is passed.
pub fn read_at_most(input: impl Read, path: &Path, most: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(most as u64).read_to_end(&mut bytes).map_err(|error| cannot_read(path, &error))?;
    Ok(bytes)
}

/// The failure for a file that cannot be read.
pub fn cannot_read(path: &Path, error: &io::Error) -> Failure {
    Failure::Bad(say!("cannot-read", file = path.display(), cause = cause(error)))
}

/// The failure for a file that cannot be written.
pub fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Bad(match error.kind() {
        ErrorKind::AlreadyExists => say!("file-exists", file = path.display()),
        _ => say!("cannot-write", file = path.display(), cause = cause(error)),
    })
}

fn cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!("cause-missing"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!("cause-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!("cause-full"),
        ErrorKind::IsADirectory => say!("cause-folder"),
        _ => error.to_string(),
    }
}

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
    file.map_err(|error| cannot_write(path, &error))
}

/// Writes a whole file, or leaves things as they were.
pub fn write(path: &Path, bytes: &[u8], existing: Existing) -> Result {
    let mut draft = Draft::new(path, existing)?;
    draft.write_all(bytes).map_err(|error| cannot_write(path, &error))?;
    draft.finish().map(drop)
}

/// A file that takes its name only once it is [finished](Self::finish).
#[derive(Debug)]
pub struct Draft {
    path: PathBuf,
    existing: Existing,
    out: BufWriter<File>,
    /// `None` for a device or a pipe, which is written in place.
    temporary: Option<tempfile::TempPath>,
}

impl Draft {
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
        let (file, temporary) = open().map_err(|error| cannot_write(path, &error))?;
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
        place().map_err(|error| cannot_write(&path, &error))
    }
}

impl Write for Draft {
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

/// Where Parlor keeps what it saves unasked. The folder may not exist yet.
pub fn state_folder() -> Result<PathBuf> {
    let home = etcetera::choose_base_strategy().map_err(|_| Failure::Bad(say!("no-home")))?;
    Ok(home.state_dir().unwrap_or_else(|| home.data_dir()).join("parlor"))
}
