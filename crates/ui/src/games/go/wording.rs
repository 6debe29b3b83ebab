//! The faults of SGF files in the user's language.

use board_core::go::sgf::{self, ErrorKind, Warning, WarningKind};

use crate::{files::FileName, say, text::Prefs};

/// An error with its file and line.
pub fn error_in(file: &FileName, error: &sgf::Error) -> String {
    file.at_line(error.line(), sgf_error(&file.prefs, error))
}

pub fn sgf_error(prefs: &Prefs, error: &sgf::Error) -> String {
    cause(prefs, error.kind())
}

fn cause(prefs: &Prefs, kind: &ErrorKind) -> String {
    match kind {
        ErrorKind::OtherFormat(format) => say!(prefs, "go-sgf-other-format", format),
        ErrorKind::TooLong => say!(prefs, "go-sgf-too-long", most = sgf::MAX_GAME_BYTES >> 20),
        ErrorKind::TooDeep => say!(prefs, "go-sgf-too-deep", most = sgf::MAX_DEPTH),
        ErrorKind::TooMuchSetup => say!(prefs, "go-sgf-too-much-setup", most = sgf::MAX_SETUP),
        ErrorKind::UnclosedValue => say!(prefs, "go-sgf-unclosed-value"),
        ErrorKind::BadSize(text) => say!(prefs, "go-sgf-bad-size", text),
        ErrorKind::BadPoint(text) => say!(prefs, "go-sgf-bad-point", text),
        ErrorKind::Occupied { number, point } => {
            say!(prefs, "go-sgf-occupied", number, point)
        }
        other => other.to_string(),
    }
}

pub fn sgf_warning(prefs: &Prefs, warning: &Warning) -> String {
    match warning.kind() {
        WarningKind::MissingSemicolon => say!(prefs, "go-sgf-no-semicolon"),
        WarningKind::UnclosedGame => say!(prefs, "go-sgf-unclosed-game"),
        WarningKind::StrayText(text) => say!(prefs, "go-sgf-stray", text),
        WarningKind::OutsideGame(text) => say!(prefs, "go-sgf-outside", text),
        WarningKind::BadBytes(encoding) => say!(prefs, "go-sgf-bad-bytes", encoding),
        WarningKind::BadValue(text) => say!(prefs, "go-sgf-bad-value", text),
        WarningKind::InVariation(kind) => {
            say!(prefs, "go-sgf-in-variation", cause = cause(prefs, kind))
        }
        WarningKind::MissingHandicap(stones) => say!(prefs, "go-sgf-no-handicap", count = stones),
        WarningKind::SplitNode => say!(prefs, "go-sgf-split"),
        WarningKind::Joined(text) => say!(prefs, "go-sgf-joined", text),
        WarningKind::Dropped(text) => say!(prefs, "go-sgf-dropped", text),
        WarningKind::AgainstRules { number, point, fault } => {
            say!(prefs, format!("go-sgf-{}", fault.reason()), number, point)
        }
        other => other.to_string(),
    }
}
