//! SGF files on disk.

use std::{ops::ControlFlow, path::Path};

use board_core::go::{
    Komi, Position, RuleSet, Rules,
    sgf::{self, Encoding, Game, Reader, Replay},
};
use ui::{games::go::wording, say, text::prefs::Prefs};

use super::input;
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

/// Streams a file's games of Go to `visit`, until it breaks. A file with none is a failure.
pub fn each_game(
    prefs: &Prefs,
    path: &Path,
    encoding: Option<Encoding>,
    mut visit: impl FnMut(Result<Game, sgf::Error>) -> Result<ControlFlow<()>>,
) -> Result {
    let (reader, mut games) = (Reader::new(input::open(path)?), 0);
    for game in encoding.into_iter().fold(reader, Reader::with_encoding) {
        let game = game.map_err(|error| Failure::cannot_read(path, &error))?;
        if let Some(other) = game.as_ref().ok().filter(|record| !record.is_go()) {
            out::warn(
                prefs,
                wording::at_line(
                    prefs,
                    path,
                    other.root().line(),
                    say!(prefs, "go-sgf-other-game"),
                ),
            );
            continue;
        }
        games += 1;
        if visit(game)?.is_break() {
            break;
        }
    }
    let no_game = || {
        Failure::Bad(say!(
            prefs,
            "in-file",
            file = path.display(),
            cause = say!(prefs, "go-sgf-no-game")
        ))
    };
    if games == 0 { Err(no_game()) } else { Ok(()) }
}

/// Plays the main line, and warns of what is amiss in it.
pub fn replay(prefs: &Prefs, path: &Path, record: &Game) -> Replay {
    let replay = record.replay();
    for warning in record.warnings().iter().chain(replay.warnings()) {
        out::warn(
            prefs,
            wording::at_line(prefs, path, warning.line(), wording::sgf_warning(prefs, warning)),
        );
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
    let warn = |cause| out::warn(prefs, wording::at_line(prefs, path, record.root().line(), cause));
    if set.is_none() {
        warn(say!(prefs, "go-sgf-no-rules"));
    }
    if komi.is_none() {
        warn(say!(prefs, "go-sgf-no-komi"));
    }
    position.set_rules(Rules::new(set.unwrap_or_default()).with_komi(komi.unwrap_or_default()));
    Ok(position)
}

/// A file's first game, and its [final position](final_position).
pub fn first_position(
    prefs: &Prefs,
    path: &Path,
    set: Option<RuleSet>,
    komi: Option<Komi>,
) -> Result<(Game, Position)> {
    let game = first_game(prefs, path)?;
    let position = final_position(prefs, path, &game, set, komi);
    Ok((game, position.map_err(|error| Failure::Bad(wording::error_in(prefs, path, &error)))?))
}

pub fn first_game(prefs: &Prefs, path: &Path) -> Result<Game> {
    let mut first = Err(Failure::Negative);
    each_game(prefs, path, None, |game| {
        first = game.map_err(|error| Failure::Bad(wording::error_in(prefs, path, &error)));
        Ok(ControlFlow::Break(()))
    })?;
    first
}
