//! `board go sgf`.

use std::{
    io,
    ops::ControlFlow,
    path::{Path, PathBuf},
};

use board_core::go::{
    Color, Komi, Position, RuleSet,
    sgf::{self, Encoding, Game},
};
use serde::Serialize;
use ui::{
    games::go::wording,
    say,
    text::{prefs::Prefs, style},
};

use crate::{
    failure::{Failure, Result},
    storage::{files::Existing, output::Output, sgf_files},
    terminal::out,
};

#[derive(clap::Args)]
pub struct Args {
    /// SGF files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the games to FILE, with their variations and comments; - prints them
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Let --output replace a file that exists
    #[arg(long, requires = "output")]
    force: bool,
    /// Read the files as gbk, big5, shift_jis, euc-kr or another [default: as declared or detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

/// One game's main line. What could not be read is left empty.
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

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let existing = Existing::by_force(args.force);
    let mut output = Output::open(prefs, args.output.as_deref(), &args.files, existing)?;
    let (mut games, mut unread, mut is_sound) = (0, 0, true);
    for path in &args.files {
        let (file, before) = (path.display().to_string(), games);
        let read = sgf_files::each_game(prefs, path, args.encoding, |game| {
            games += 1;
            let summary = Summary {
                game: games - before,
                file: file.clone(),
                ..summarise(prefs, path, &game)
            };
            if let Some(Fault { line, message }) = &summary.error {
                out::error(prefs, wording::at_line(prefs, path, *line, message.clone()));
                is_sound = false;
            }
            if !matches!(output, Output::Printed) {
                report(prefs, &summary)?;
            }
            match game {
                Ok(record) => output.write(record, &mut io::stdout())?,
                Err(_) => unread += 1,
            }
            Ok(ControlFlow::Continue(()))
        });
        match read {
            // With nothing to write, one bad file need not hide what the others hold.
            Err(Failure::Bad(message)) if matches!(output, Output::Nowhere) => {
                out::error(prefs, message);
                is_sound = false;
            }
            other => other?,
        }
    }
    output.finish(prefs, games, unread)?;
    if is_sound { Ok(()) } else { Err(Failure::Negative) }
}

fn summarise(prefs: &Prefs, path: &Path, game: &Result<Game, sgf::Error>) -> Summary {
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
    let replay = sgf_files::replay(prefs, path, record);
    let position: &Position = replay.position();
    let warnings = record.warnings().iter().chain(replay.warnings());
    Summary {
        line: record.root().line(),
        warnings: warnings
            .map(|it| Fault { line: it.line(), message: wording::sgf_warning(prefs, it) })
            .collect(),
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

fn report(prefs: &Prefs, summary: &Summary) -> Result {
    if prefs.is_json() {
        return out::json(summary);
    }
    if summary.error.is_some() {
        return Ok(());
    }
    let known = |text: &Option<String>| {
        text.as_deref()
            .filter(|text| !text.is_empty())
            .map_or("?".to_owned(), |text| style::excerpt(text, 20))
    };
    out::line(say!(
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
