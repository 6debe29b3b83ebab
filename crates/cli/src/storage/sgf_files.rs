//! SGF files on disk.

use std::{ops::ControlFlow, path::Path};

use board_core::go::{
    Komi, Position, RuleSet, Rules,
    sgf::{self, ErrorKind, Game, Reader, Replay},
};
use ui::{games::go::wording, say, text::prefs::Prefs};

use super::input::{self, EncodingArg};
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

/// Streams a file's games of Go to `visit`, until it breaks. A file with none is a failure.
pub fn each_game(
    prefs: &Prefs,
    path: &Path,
    encoding: EncodingArg,
    mut visit: impl FnMut(Result<Game, sgf::Error>) -> Result<ControlFlow<()>>,
) -> Result {
    let in_file =
        |cause: String| Failure::Bad(say!(prefs, "in-file", file = path.display(), cause = cause));
    let mut reader = Reader::new(input::open(path)?).with_decoding(encoding.decoding());
    let (mut has_game, mut guesses) = (false, Vec::new());
    while let Some(game) = reader.next() {
        // Files that were joined may mix encodings, and each is owned up to once.
        let guess = reader.guessed().filter(|guess| !guesses.contains(guess));
        input::warn_of_guess(prefs, path, guess);
        guesses.extend(guess);
        match game.map_err(|error| Failure::cannot_read(path, &error))? {
            Ok(other) if !other.is_go() => {
                warn(prefs, path, other.root().line(), say!(prefs, "go-sgf-other-game"));
            }
            Err(error) if matches!(error.kind(), ErrorKind::OtherFormat(_)) => {
                return Err(in_file(wording::sgf_error(prefs, &error)));
            }
            game => {
                has_game = true;
                if visit(game)?.is_break() {
                    break;
                }
            }
        }
    }
    if has_game { Ok(()) } else { Err(in_file(say!(prefs, "go-sgf-no-game"))) }
}

pub fn warn(prefs: &Prefs, path: &Path, line: u64, cause: String) {
    out::warn(prefs, wording::at_line(prefs, path, line, cause));
}

/// Plays the main line, and warns of what is amiss in it.
pub fn replay(prefs: &Prefs, path: &Path, record: &Game) -> Replay {
    let replay = record.replay();
    for warning in record.warnings().iter().chain(replay.warnings()) {
        warn(prefs, path, warning.line(), wording::sgf_warning(prefs, warning));
    }
    replay
}

/// The end of a game under the rules and komi given, or else its own. What neither gives is said.
pub fn final_position(
    prefs: &Prefs,
    path: &Path,
    record: &Game,
    set: Option<RuleSet>,
    komi: Option<Komi>,
) -> Result<Position, sgf::Error> {
    let mut position = replay(prefs, path, record).into_position()?;
    let (set, komi) = (set.or(record.rule_set()), komi.or(record.komi()));
    warn_of_terms(prefs, path, record, set, komi);
    position.set_rules(Rules::new(set.unwrap_or_default()).with_komi(komi.unwrap_or_default()));
    Ok(position)
}

/// Says what is assumed for rules or a komi that nothing gives.
pub fn warn_of_terms(
    prefs: &Prefs,
    path: &Path,
    record: &Game,
    set: Option<RuleSet>,
    komi: Option<Komi>,
) {
    let warn = |cause| warn(prefs, path, record.root().line(), cause);
    if set.is_none() {
        warn(say!(prefs, "go-sgf-no-rules"));
    }
    if komi.is_none() {
        warn(say!(prefs, "go-sgf-no-komi"));
    }
}

/// A file's first game, and its [final position](final_position).
pub fn first_position(
    prefs: &Prefs,
    path: &Path,
    encoding: EncodingArg,
    set: Option<RuleSet>,
    komi: Option<Komi>,
) -> Result<(Game, Position)> {
    let game = first_game(prefs, path, encoding)?;
    let position = final_position(prefs, path, &game, set, komi);
    Ok((game, position.map_err(|error| Failure::Bad(wording::error_in(prefs, path, &error)))?))
}

pub fn first_game(prefs: &Prefs, path: &Path, encoding: EncodingArg) -> Result<Game> {
    let mut first = Err(Failure::Negative);
    each_game(prefs, path, encoding, |game| {
        first = game.map_err(|error| Failure::Bad(wording::error_in(prefs, path, &error)));
        Ok(ControlFlow::Break(()))
    })?;
    first
}
