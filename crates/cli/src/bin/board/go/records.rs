//! SGF files on disk, and their faults in the user's words.

use std::{ops::ControlFlow, path::Path};

use board_core::go::{
    Komi, Position, RuleSet, Rules,
    sgf::{self, Encoding, ErrorKind, Game, Reader, Replay, Warning, WarningKind},
};
use cli::{Failure, Result, files, out, say, style};

/// Streams a file's games of Go to `visit`, until it breaks. A file with none is a failure.
pub fn each_game(
    path: &Path,
    encoding: Option<Encoding>,
    mut visit: impl FnMut(Result<Game, sgf::Error>) -> Result<ControlFlow<()>>,
) -> Result {
    let (reader, mut games) = (Reader::new(files::open(path)?), 0);
    for game in encoding.into_iter().fold(reader, Reader::with_encoding) {
        let game = game.map_err(|error| files::cannot_read(path, &error))?;
        if let Some(other) = game.as_ref().ok().filter(|record| !record.is_go()) {
            out::warn(at_line(path, other.root().line(), say!("go-sgf-other-game")));
            continue;
        }
        games += 1;
        if visit(game)?.is_break() {
            break;
        }
    }
    let no_game =
        || Failure::Bad(say!("in-file", file = path.display(), cause = say!("go-sgf-no-game")));
    if games == 0 { Err(no_game()) } else { Ok(()) }
}

/// Plays the main line, and warns of what is amiss in it.
pub fn replay(path: &Path, record: &Game) -> Replay {
    let replay = record.replay();
    for warning in record.warnings().iter().chain(replay.warnings()) {
        out::warn(at_line(path, warning.line(), word_warning(warning)));
    }
    replay
}

/// The end of a game under the rules and komi given, or else its own. What neither gives is said.
pub fn final_position(
    path: &Path,
    record: &Game,
    set: Option<RuleSet>,
    komi: Option<Komi>,
) -> Result<Position, sgf::Error> {
    let mut position = replay(path, record).into_position()?;
    let (set, komi) = (set.or(record.rule_set()), komi.or(record.komi()));
    let warn = |cause| out::warn(at_line(path, record.root().line(), cause));
    if set.is_none() {
        warn(say!("go-sgf-no-rules"));
    }
    if komi.is_none() {
        warn(say!("go-sgf-no-komi"));
    }
    position.set_rules(Rules::new(set.unwrap_or_default()).with_komi(komi.unwrap_or_default()));
    Ok(position)
}

/// The [final position](final_position) of a file's first game.
pub fn first_position(path: &Path, set: Option<RuleSet>, komi: Option<Komi>) -> Result<Position> {
    let position = final_position(path, &first_game(path)?, set, komi);
    position.map_err(|error| Failure::Bad(error_in(path, &error)))
}

pub fn first_game(path: &Path) -> Result<Game> {
    let mut first = Err(Failure::Negative);
    each_game(path, None, |game| {
        first = game.map_err(|error| Failure::Bad(error_in(path, &error)));
        Ok(ControlFlow::Break(()))
    })?;
    first
}

/// An error with its file and line.
pub fn error_in(path: &Path, error: &sgf::Error) -> String {
    at_line(path, error.line(), word_error(error))
}

pub fn at_line(path: &Path, line: u64, cause: String) -> String {
    style::clean(&say!("at-line", file = path.display(), line = line, cause = cause))
}

pub fn word_error(error: &sgf::Error) -> String {
    match error.kind() {
        ErrorKind::TooLong => say!("go-sgf-too-long", most = sgf::MAX_GAME_BYTES >> 20),
        ErrorKind::TooDeep => say!("go-sgf-too-deep", most = sgf::MAX_DEPTH),
        ErrorKind::TooMuchSetup => say!("go-sgf-too-much-setup", most = sgf::MAX_SETUP),
        ErrorKind::UnclosedValue => say!("go-sgf-unclosed-value"),
        ErrorKind::BadSize(text) => say!("go-sgf-bad-size", text = text),
        ErrorKind::BadPoint(text) => say!("go-sgf-bad-point", text = text),
        ErrorKind::Occupied { number, point } => {
            say!("go-sgf-occupied", number = number, point = point)
        }
        other => other.to_string(),
    }
}

pub fn word_warning(warning: &Warning) -> String {
    match warning.kind() {
        WarningKind::MissingSemicolon => say!("go-sgf-no-semicolon"),
        WarningKind::UnclosedGame => say!("go-sgf-unclosed-game"),
        WarningKind::StrayText(text) => say!("go-sgf-stray", text = text),
        WarningKind::OutsideGame(text) => say!("go-sgf-outside", text = text),
        WarningKind::BadBytes(encoding) => say!("go-sgf-bad-bytes", encoding = encoding),
        WarningKind::BadValue(text) => say!("go-sgf-bad-value", text = text),
        WarningKind::AgainstRules { number, point, fault } => {
            say!(format!("go-sgf-{}", fault.reason()), number = number, point = point)
        }
        other => other.to_string(),
    }
}
