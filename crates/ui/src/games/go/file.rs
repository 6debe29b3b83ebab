//! Reads games of Go from SGF files.

use std::iter;

use board_core::go::{
    Color, GoGame, Komi, Position, RuleSet, Rules,
    sgf::{self, ErrorKind, NodeId},
};
use common::Date;

use super::wording;
use crate::{
    files::{
        Entry, FileError, FileName, Format, Found, Games, OpenFile, ReadOptions, RecordedGame,
        choosing::{self, Fit},
    },
    say,
};

pub(super) const FORMAT: Format<GoGame> = Format {
    extension: "sgf",
    sides: ["go-black", "go-white"],
    has_moves: |_, _| true,
    read,
    problems: board_core::go::problems,
    opening: |_, _| None,
    lessons: include_str!("../../../lessons/go.sgf"),
};

pub(super) fn read(file: OpenFile) -> Games<Entry<GoGame>> {
    let (name, options) = (file.name.clone(), file.options.clone());
    Box::new(sgf_games(file).map(move |found| {
        Ok(found?.map(|_, game| {
            let mut warnings = Vec::new();
            let game = game.and_then(|game| recorded(&name, &options, game, &mut warnings));
            Entry { game: game.map_err(|error| wording::error_in(&name, &error)), warnings }
        }))
    }))
}

/// The chosen games of Go in a file, before they are replayed. One that cannot be read is kept, so
/// that its error is shown.
pub fn sgf_games(file: OpenFile) -> Games<Result<sgf::Game, sgf::Error>> {
    let (name, selection) = (file.name.clone(), file.options.selection.clone());
    let wanted = selection.clone();
    let fit = move |_, game: Result<sgf::Game, _>| {
        let Ok(read) = &game else { return Fit::Kept(game, Vec::new()) };
        let names = Color::ALL.map(|color| read.player(color).unwrap_or_default());
        Fit::new(&wanted, &names, || Date::of_tags(|tag| read.get(tag)), || true).map(|()| game)
    };
    choosing::chosen(name, selection, Box::new(parsed(file).map(move |it| Ok(it?.map(&fit)))))
}

fn parsed(OpenFile { name, bytes, options }: OpenFile) -> Games<Result<sgf::Game, sgf::Error>> {
    let mut reader = Some(sgf::Reader::new(bytes).with_decoding(options.decoding));
    let (mut games, mut guesses) = (0, Vec::new());
    let next_game = move || {
        let refused = |cause| Err(FileError::Refused(name.message(cause)));
        let game = reader.as_mut()?.next();
        // Files that were joined may mix encodings, and each guess gets one warning.
        let guess = reader.as_ref()?.guessed().filter(|guess| !guesses.contains(guess));
        guesses.extend(guess);
        let found = match game {
            None if games > 0 => return None,
            None => refused(say!(name.prefs, "go-sgf-no-game")),
            Some(Err(error)) => Err(FileError::Io(error)),
            Some(Ok(Err(error))) if matches!(error.kind(), ErrorKind::OtherFormat(_)) => {
                refused(wording::sgf_error(&name.prefs, &error))
            }
            Some(Ok(Ok(other))) if !other.is_go() => {
                let cause = say!(name.prefs, "go-sgf-other-game");
                Ok(Found::Warning(name.at_line(other.root().line(), cause)))
            }
            Some(Ok(game)) => {
                games += 1;
                Ok(Found::Game(games, game))
            }
        };
        reader.take_if(|_| found.is_err());
        Some(guess.map(|guess| Ok(Found::Warning(name.guessed(guess)))).into_iter().chain([found]))
    };
    Box::new(iter::from_fn(next_game).flatten())
}

/// The warnings from parsing an SGF game and from replaying its moves.
pub fn warnings(name: &FileName, game: &sgf::Game, replay: &sgf::Replay) -> Vec<String> {
    let found = game.warnings().iter().chain(replay.warnings());
    found.map(|it| name.at_line(it.line(), wording::sgf_warning(&name.prefs, it))).collect()
}

/// Checks that a game's main line can be played, and applies the user's rules and komi to it.
fn recorded(
    name: &FileName,
    options: &ReadOptions,
    mut game: sgf::Game,
    warnings: &mut Vec<String>,
) -> Result<RecordedGame<GoGame>, sgf::Error> {
    let (prefs, line, replay) = (&name.prefs, game.root().line(), game.replay());
    warnings.extend(self::warnings(name, &game, &replay));
    replay.into_position()?;

    let terms = [
        (
            "RU",
            options.rules.map(|it| it.to_string()),
            game.rule_set().is_some(),
            "go-sgf-no-rules",
        ),
        ("KM", options.komi.map(|it| it.to_string()), game.komi().is_some(), "go-sgf-no-komi"),
    ];
    for (property, given, is_in_file, missing) in terms {
        match given {
            // This edit cannot fail, since the root always exists and the property name is valid.
            Some(value) => _ = game.set_property(NodeId::ROOT, property, &value),
            None if options.is_scored && !is_in_file => {
                warnings.push(name.at_line(line, say!(prefs, missing)));
            }
            None => {}
        }
    }
    Ok(RecordedGame::new(game.try_into()?, name, line))
}

/// A game's final position, under `rules` and `komi` if given, or else under the game's own.
pub fn final_position(
    game: &RecordedGame<GoGame>,
    rules: Option<RuleSet>,
    komi: Option<Komi>,
) -> Option<Position> {
    let mut position = match game.tree.source::<sgf::Game>() {
        Some(source) => source.replay().into_position().ok()?,
        None => game.tree.end().game()?.position().clone(),
    };
    let own = position.rules();
    position.set_rules(rules.map_or(own, Rules::new).with_komi(komi.unwrap_or(own.komi())));
    Some(position)
}
