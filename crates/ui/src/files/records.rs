//! What can be wrong with a record, in words.

use std::path::Path;

use arena::{RecordError, RecordFault};

use crate::{
    say,
    text::{prefs::Prefs, style},
};

/// The extension of a file in which only chess or Go programs keep games, in lower case.
pub fn foreign_format(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    ["pgn", "sgf"].contains(&&*extension).then_some(extension)
}

/// An error with its file and line.
pub fn error_in(prefs: &Prefs, path: &Path, error: &RecordError) -> String {
    let brief = |text: &str| style::excerpt(text, 200);
    let cause = match error.fault() {
        RecordFault::Io(error) => error.to_string(),
        RecordFault::Empty => say!(prefs, "record-empty"),
        RecordFault::TooLong => say!(prefs, "record-too-long"),
        RecordFault::NotUtf8 => say!(prefs, "record-not-utf8"),
        RecordFault::Header(_) if let Some(format) = foreign_format(path) => {
            let game = if format == "pgn" { "chess" } else { "go" };
            say!(prefs, "record-foreign", line = format!("board {game} --{format}"))
        }
        RecordFault::Header(why) => say!(prefs, "record-header", why = brief(why)),
        RecordFault::NewerFormat(format) => say!(prefs, "record-newer", format = format),
        RecordFault::OtherGame(game) => say!(prefs, "other-game", game = brief(game)),
        RecordFault::Config(why) => say!(prefs, "record-config", why = brief(why)),
        RecordFault::Players => say!(prefs, "record-players"),
        RecordFault::Refused(why) => say!(prefs, "record-refused", why = brief(why)),
        _ => say!(prefs, "record-damaged"),
    };
    say!(prefs, "at-line", file = path.display(), line = error.line(), cause = cause)
}

/// The format number of a stored file. A later format may differ in every other field.
pub fn format_of(bytes: &[u8]) -> serde_json::Result<u64> {
    #[derive(serde::Deserialize)]
    struct Version {
        format: u64,
    }

    serde_json::from_slice(bytes).map(|Version { format }| format)
}
