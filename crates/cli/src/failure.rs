//! The reasons why a program stops early, with their messages and exit statuses.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use ui::{files::io_error, say, setup::SetupError, text::Prefs};

/// Why a program stops early.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The command line is invalid: status 2. The message is in the user's language.
    Usage(String),
    /// The input is invalid: status 1. The message is in the user's language.
    Bad(String),
    /// A file cannot be used: status 1, or 2 if it was given as both input and output.
    File(PathBuf, FileFault),
    /// Standard output cannot be written: status 1.
    Output(IoCause),
    /// No home folder was found in which to keep games: status 1.
    NoHome,
    /// The command's verdict is negative, and has already been printed: status 1.
    Negative,
    /// A signal stopped the work, and a partial result was printed. The signal is raised again.
    Interrupted,
    /// Nobody reads the output any more: status 0.
    Closed,
    /// The user left before a game began: status 0.
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    Read(IoCause),
    Write(IoCause),
    Exists,
    /// Another process has locked the file to play in it.
    InUse,
    /// The file was to be replaced, but is one of the inputs.
    IsInput,
    /// The file would be written as plain text, but its name ends in `.gz` or `.zst`.
    NamedCompressed,
    /// Something else wrote to the file during play.
    Changed,
    /// The file is in the named format, such as zip, and must be unpacked or exported first.
    Foreign(&'static str),
}

/// The kind and the text of an [`io::Error`], which itself cannot be cloned or compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IoCause(ErrorKind, String);

/// The result of anything that can stop a program.
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

impl Failure {
    pub fn cannot_read(path: &Path, error: &io::Error) -> Self {
        Self::File(path.to_owned(), FileFault::Read(IoCause::at(path, error)))
    }

    pub fn cannot_write(path: &Path, error: &io::Error) -> Self {
        let fault = match error.kind() {
            ErrorKind::AlreadyExists => FileFault::Exists,
            _ => FileFault::Write(IoCause::at(path, error)),
        };
        Self::File(path.to_owned(), fault)
    }

    /// A file whose contents cannot be used.
    pub fn in_file(prefs: &Prefs, path: &Path, cause: String) -> Self {
        Self::Bad(say!(prefs, "in-file", file = path.display(), cause))
    }

    /// The message for the user, unless there is nothing more to say.
    pub fn message(&self, prefs: &Prefs) -> Option<String> {
        Some(match self {
            Self::Usage(message) | Self::Bad(message) => message.clone(),
            Self::File(path, fault) => fault.message(prefs, path),
            Self::Output(cause) => say!(prefs, "cannot-print", cause = cause.words(prefs)),
            Self::NoHome => say!(prefs, "no-home"),
            Self::Negative | Self::Interrupted | Self::Closed | Self::Left => return None,
        })
    }

    /// The message, for use within another one.
    pub fn words(&self, prefs: &Prefs) -> String {
        self.message(prefs).unwrap_or_default()
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Options(message) => Self::Usage(message),
            SetupError::Start(message) => Self::Bad(message),
        }
    }
}

impl FileFault {
    fn message(&self, prefs: &Prefs, path: &Path) -> String {
        let file = path.display();
        match self {
            Self::Read(cause) => {
                say!(prefs, "cannot-read", file, cause = cause.words(prefs))
            }
            Self::Write(cause) => {
                say!(prefs, "cannot-write", file, cause = cause.words(prefs))
            }
            Self::Exists => say!(prefs, "file-exists", file),
            Self::IsInput => say!(prefs, "file-is-input", file),
            Self::NamedCompressed => say!(prefs, "file-named-compressed", file),
            Self::Changed => say!(prefs, "file-changed", file),
            Self::Foreign(format) => say!(prefs, "file-foreign", file, format),
            Self::InUse => say!(prefs, "in-use", file),
        }
    }
}

impl From<&io::Error> for IoCause {
    fn from(error: &io::Error) -> Self {
        Self(error.kind(), error.to_string())
    }
}

impl IoCause {
    fn at(path: &Path, error: &io::Error) -> Self {
        // Windows says only that access is denied, when a folder is opened as a file.
        let is_folder =
            cfg!(windows) && error.kind() == ErrorKind::PermissionDenied && path.is_dir();
        Self(if is_folder { ErrorKind::IsADirectory } else { error.kind() }, error.to_string())
    }

    fn words(&self, prefs: &Prefs) -> String {
        io_error::cause(prefs, &io::Error::new(self.0, self.1.clone()))
    }
}
