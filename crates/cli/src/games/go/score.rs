//! `board go score`.

use std::{ops::ControlFlow, path::PathBuf};

use board_core::go::{
    self, Color, Count, Komi, Point, Position, RuleSet,
    sgf::{Encoding, Game},
};
use ui::{
    games::go::{panel, picture, wording},
    say,
    text::prefs::Prefs,
};

use super::flags;
use crate::{
    failure::{Failure, Result},
    storage::sgf_files,
    terminal::out,
};

#[derive(clap::Args)]
pub struct Args {
    /// An SGF file, or - for standard input; its result and territory marks are not read
    file: PathBuf,
    /// Count by these rules [default: the file's]
    #[arg(long, ignore_case = true, value_parser = flags::rule_sets())]
    rules: Option<RuleSet>,
    /// Count with this komi [default: the file's]
    #[arg(long, value_name = "POINTS", allow_negative_numbers = true)]
    komi: Option<Komi>,
    /// Take the chains on these points to be dead, whatever they look like
    #[arg(long, value_name = "POINT,...", value_delimiter = ',')]
    dead: Vec<Point>,
    /// Take the chains on these points to be alive
    #[arg(long, value_name = "POINT,...", value_delimiter = ',')]
    alive: Vec<Point>,
    /// Read the file as gbk, big5, shift_jis, euc-kr or another [default: as declared or detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let (path, mut is_sound) = (&args.file, true);
    sgf_files::each_game(prefs, path, args.encoding, |game| {
        let end = |record| {
            Ok((sgf_files::final_position(prefs, path, &record, args.rules, args.komi)?, record))
        };
        match game.and_then(end) {
            Ok((position, record)) => report(prefs, args, &record, &position)?,
            Err(error) => {
                out::error(prefs, wording::error_in(prefs, path, &error));
                is_sound = false;
            }
        }
        Ok(ControlFlow::Continue(()))
    })?;
    if is_sound { Ok(()) } else { Err(Failure::Negative) }
}

fn report(prefs: &Prefs, args: &Args, record: &Game, position: &Position) -> Result {
    let count = position.count(&dead_stones(prefs, args, position)?);
    if is_unfinished(position, &count) {
        out::warn(
            prefs,
            wording::at_line(
                prefs,
                &args.file,
                record.root().line(),
                say!(prefs, "go-sgf-unfinished"),
            ),
        );
    }
    if prefs.is_json() {
        return out::json(&count);
    }
    let names = Color::ALL.map(|color| record.player(color).unwrap_or_default());
    let mut notes = panel::players(prefs, position, [&names[0], &names[1]], false);
    notes.extend(panel::count(prefs, &count, position.rules().set()));
    out::line(picture::with_notes(picture::position(prefs, position, Some(&count)), notes))?;
    out::line(panel::result(prefs, &count, |color| panel::color_name(prefs, color)))
}

/// The program's judgement, with the user's corrections.
fn dead_stones(prefs: &Prefs, args: &Args, position: &Position) -> Result<Vec<Point>> {
    let board = position.board();
    if let Some(empty) =
        args.dead.iter().chain(&args.alive).find(|&&at| board.stone_at(at).is_none())
    {
        return Err(Failure::Usage(say!(prefs, "go-no-stone", point = empty)));
    }
    let alive: Vec<_> = args.alive.iter().flat_map(|&point| board.chain(point)).collect();
    let judged = go::dead_stones(board).into_iter().filter(|point| !alive.contains(point));
    Ok(judged.chain(args.dead.iter().copied()).collect())
}

/// Whether more than a tenth of the board is nobody's.
fn is_unfinished(position: &Position, count: &Count) -> bool {
    let board = position.board();
    let is_open =
        |&point: &Point| board.stone_at(point).is_none() && count.territory_at(point).is_none();
    board.size().points().filter(is_open).count() > 3 + board.size().area() / 10
}
