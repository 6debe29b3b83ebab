//! Reads Parlor's own game records, and gives the messages for invalid ones.

use std::{
    io::{BufRead, Read},
    num::NonZeroU64,
    path::Path,
};

use arena::{Record, RecordFault};
use board_core::text::{Decoding, TextReader};
use common::Game;
use serde::{Deserialize, de::DeserializeOwned};

use super::{FileError, FileName};
use crate::{
    say,
    text::{Prefs, style},
};

/// The [note](arena::Match::note) with the PGN or SGF that a match went on from.
pub const SOURCE: &str = "source";
/// The note that says whether the coach is `on` or `off`.
pub const COACH: &str = "coach";
/// A note with no text, which says that a player or a level changed during the match.
pub const RESEATED: &str = "reseated";

/// Reads a record. The second value is the warning for a last line that a crash cut short.
pub fn read<G: Game>(
    file: &FileName,
    text: impl BufRead,
) -> Result<(Record<G>, Option<String>), FileError> {
    let record = Record::read(text).map_err(|error| match error.fault() {
        RecordFault::Io(error) => {
            FileError::Io(std::io::Error::new(error.kind(), error.to_string()))
        }
        fault => {
            let cause = cause(&file.prefs, &file.path, fault);
            FileError::Refused(file.at_line(error.line() as u64, cause))
        }
    })?;
    let warn = |line: usize| say!(file.prefs, "record-torn", file = file.path.display(), line);
    let warning = record.torn().map(|torn| warn(torn.line));
    Ok((record, warning))
}

/// The text of one of Parlor's own files. They are UTF-8, unless an editor saved one with a BOM.
pub fn decoded(bytes: impl Read) -> impl BufRead {
    TextReader::new(bytes, Decoding::default().with_encoding("utf-8".parse().ok()))
}

/// The name of the game that a record or a summary is of.
pub fn game_in(bytes: impl Read) -> serde_json::Result<String> {
    #[derive(Deserialize)]
    struct Header {
        game: String,
    }

    let header = Header::deserialize(&mut serde_json::Deserializer::from_reader(decoded(bytes)));
    header.map(|header| header.game)
}

/// Whether a file that starts with these bytes is a record, and so not PGN or SGF.
pub(crate) fn is_record(path: &Path, start: &[u8]) -> bool {
    // The header of a long game of Go may run on past `start`.
    let is_cut_header =
        |error: serde_json::Error| error.is_eof() && start.starts_with(b"{\"format\"");
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("jsonl"))
        || game_in(start).err().is_none_or(is_cut_header)
}

/// The file's extension in lower case, if it is that of PGN or SGF.
pub fn foreign_format(path: &Path) -> Option<String> {
    let extension = path.extension()?.to_string_lossy().to_lowercase();
    ["pgn", "sgf"].contains(&&*extension).then_some(extension)
}

/// What is wrong with a line of the record in `path`.
pub(crate) fn cause(prefs: &Prefs, path: &Path, fault: &RecordFault) -> String {
    let brief = |text: &str| style::excerpt(text, 200);
    match fault {
        RecordFault::Empty => say!(prefs, "record-empty"),
        RecordFault::TooLong => say!(prefs, "record-too-long"),
        RecordFault::NotUtf8 => say!(prefs, "record-not-utf8"),
        RecordFault::Header(_) if let Some(format) = foreign_format(path) => {
            let game = if format == "pgn" { "chess" } else { "go" };
            say!(prefs, "record-foreign", line = format!("board {game} --{format}"))
        }
        RecordFault::Header(why) => say!(prefs, "record-header", why = brief(why)),
        RecordFault::NewerFormat(format) => say!(prefs, "record-newer", format),
        RecordFault::OtherGame(game) => say!(prefs, "other-game", game = brief(game)),
        RecordFault::Config(why) => say!(prefs, "record-config", why = brief(why)),
        RecordFault::Players => say!(prefs, "record-players"),
        RecordFault::Refused(why) => say!(prefs, "record-refused", why = brief(why)),
        _ => say!(prefs, "record-damaged"),
    }
}

/// Reads a JSON file that Parlor stored, in any format up to the `newest`. `damaged` names the
/// message for a file that cannot be read.
pub fn stored<T: DeserializeOwned>(
    prefs: &Prefs,
    bytes: &[u8],
    newest: u64,
    damaged: &str,
) -> Result<T, String> {
    #[derive(Deserialize)]
    struct Version {
        format: NonZeroU64,
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let unreadable = |error: serde_json::Error| {
        say!(prefs, damaged, why = style::excerpt(&error.to_string(), 200))
    };
    // The format is read alone, as a later one may change the rest.
    match serde_json::from_slice(bytes).map_err(unreadable)? {
        Version { format } if format.get() > newest => Err(say!(prefs, "record-newer", format)),
        _ => serde_json::from_slice(bytes).map_err(unreadable),
    }
}
