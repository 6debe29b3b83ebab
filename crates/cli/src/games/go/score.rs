//! `board go score`.

use std::{ops::ControlFlow, path::PathBuf};

use board_core::go::{self, ActionError, Color, Komi, Point, Position, RuleSet, sgf::Game};
use ui::{
    games::go::{panel, screen, wording},
    say,
    text::prefs::Prefs,
};

use super::flags;
use crate::{
    failure::{Failure, Result},
    storage::{input::EncodingArg, sgf_files},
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
    #[command(flatten)]
    encoding: EncodingArg,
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
    let dead = go::corrected_dead_stones(position.board(), &args.dead, &args.alive);
    let count = go::count_with_closed_borders(
        position,
        &dead.map_err(|error| match error {
            ActionError::NoStone(point) => {
                Failure::Usage(say!(prefs, "go-no-stone", point = point))
            }
            other => Failure::Usage(other.to_string()),
        })?,
    );
    if position.board().is_unfinished(&count) {
        sgf_files::warn(prefs, &args.file, record.root().line(), say!(prefs, "go-sgf-unfinished"));
    }
    if prefs.is_json() {
        return out::json(&count);
    }
    let names = Color::ALL.map(|color| record.player(color).unwrap_or_default());
    out::line(screen::counted(prefs, position, [&names[0], &names[1]], &count))?;
    out::line(panel::result(prefs, &count, |color| panel::color_name(prefs, color)))
}
