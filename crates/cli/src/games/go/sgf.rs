//! `board go sgf`.

use board_core::go::{
    Color, GoGame, Komi, Position, RuleSet,
    sgf::{self, Game},
};
use serde::Serialize;
use ui::{
    files::{FileName, ReadOptions},
    games::go::{file, wording},
    say,
    study::export::read_as_export,
    text::{Prefs, style},
};

use crate::{
    commands::ChooseArgs,
    failure::Result,
    storage::{Checked, CollectionArgs, EncodingArg, collection},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    collection: CollectionArgs,
    #[command(flatten)]
    chosen: ChooseArgs,
    #[command(flatten)]
    encoding: EncodingArg,
}

/// The summary of one game and its main line. A field that could not be read is left empty.
#[derive(Default, Serialize)]
struct Summary {
    game: u64,
    file: String,
    line: u64,
    moves: usize,
    rows: Vec<String>,
    black_player: Option<String>,
    white_player: Option<String>,
    komi: Option<Komi>,
    handicap: Option<usize>,
    rules: Option<RuleSet>,
    result: Option<String>,
    error: Option<Fault>,
    warnings: Vec<Fault>,
}

#[derive(Serialize)]
struct Fault {
    line: u64,
    message: String,
}

impl Fault {
    fn of(prefs: &Prefs, warning: &sgf::Warning) -> Self {
        Self { line: warning.line(), message: wording::sgf_warning(prefs, warning) }
    }
}

pub fn run(prefs: &Prefs, args: Args) -> Result {
    let (decoding, selection) = (args.encoding.decoding(), args.chosen.into());
    let options = ReadOptions { decoding, selection, ..ReadOptions::default() };
    let is_exported = args.collection.output.is_some();
    collection::run(prefs, &args.collection, &options, &|file| {
        let name = file.name.clone();
        let check = move |number, game| check(&name, number, game, is_exported);
        Box::new(
            read_as_export::<GoGame, _>(file, file::sgf_games)
                .map(move |found| Ok(found?.map(&check))),
        )
    })
}

fn check(
    name: &FileName,
    number: u64,
    mut game: Result<Game, sgf::Error>,
    is_exported: bool,
) -> Checked {
    let (prefs, file) = (&name.prefs, name.path.display().to_string());
    let mut summary = Summary { game: number, file, ..summarise(prefs, &game) };
    if let (Ok(record), true) = (&mut game, is_exported) {
        summary.warnings.extend(record.mend().iter().map(|it| Fault::of(prefs, it)));
    }
    let word = |fault: &Fault| name.at_line(fault.line, fault.message.clone());
    Checked {
        listing: listing(prefs, &summary),
        warnings: summary.warnings.iter().map(word).collect(),
        error: summary.error.as_ref().map(word),
        text: game.ok().map(|game| if is_exported { game.to_string() } else { String::new() }),
    }
}

fn summarise(prefs: &Prefs, game: &Result<Game, sgf::Error>) -> Summary {
    let fault = |error: &sgf::Error| Fault {
        line: error.line(),
        message: wording::sgf_error(prefs, error),
    };
    let record = match game {
        Ok(record) => record,
        Err(error) => {
            return Summary {
                line: error.game_line(),
                error: Some(fault(error)),
                ..Summary::default()
            };
        }
    };
    let replay = record.replay();
    let position: &Position = replay.position();
    let warnings = record.warnings().iter().chain(replay.warnings());
    Summary {
        line: record.root().line(),
        warnings: warnings.map(|it| Fault::of(prefs, it)).collect(),
        moves: position.moves().count(),
        rows: record.size().map(|_| position.board().rows()).unwrap_or_default(),
        black_player: record.player(Color::Black),
        white_player: record.player(Color::White),
        komi: record.komi(),
        handicap: record.handicap(),
        rules: record.rule_set(),
        result: record.get("RE"),
        error: replay.error().map(fault),
        ..Summary::default()
    }
}

fn listing(prefs: &Prefs, summary: &Summary) -> Option<String> {
    if prefs.is_json() {
        return serde_json::to_string(summary).ok();
    }
    if summary.error.is_some() {
        return None;
    }
    let known = |text: &Option<String>| {
        text.as_deref().filter(|text| !text.is_empty()).map_or("?".to_owned(), style::listed_name)
    };
    Some(say!(
        prefs,
        "go-sgf-game",
        game = summary.game,
        black = known(&summary.black_player),
        white = known(&summary.white_player),
        size = format!("{}x{}", summary.rows.first().map_or(0, String::len), summary.rows.len()),
        moves = summary.moves,
        komi = known(&summary.komi.map(|komi| komi.to_string())),
        result = known(&summary.result)
    ))
}
