//! Messages for errors in reading or writing a file.

use std::{
    io::{self, ErrorKind},
    path::Path,
};

use crate::{say, text::Prefs};

pub fn cannot_read(prefs: &Prefs, path: &Path, error: &io::Error) -> String {
    say!(prefs, "cannot-read", file = path.display(), cause = cause(prefs, error))
}

/// The cause of an I/O error. Common causes are translated, and others keep the system's text.
pub fn cause(prefs: &Prefs, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(prefs, "cause-missing"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => say!(prefs, "cause-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => say!(prefs, "cause-full"),
        ErrorKind::IsADirectory => say!(prefs, "cause-folder"),
        ErrorKind::UnexpectedEof => say!(prefs, "cause-cut-short"),
        ErrorKind::FileTooLarge => say!(prefs, "cause-too-large"),
        ErrorKind::OutOfMemory => say!(prefs, "cause-expands"),
        _ => error.to_string(),
    }
}
