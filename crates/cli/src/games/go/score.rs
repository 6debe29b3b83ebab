//! `board go score`.

use std::path::PathBuf;

use board_core::go::{self, ActionError, GoGame, Point};
use ui::{
    files::{ReadOptions, RecordedGame},
    games::go::{file, panel, screen},
    say,
    text::Prefs,
};

use super::flags::Files;
use crate::{
    failure::{Failure, Result},
    storage::game_files,
    terminal::out,
};

#[derive(clap::Args)]
pub struct Args {
    /// An SGF file, or - for standard input; its result and territory marks are not read
    file: PathBuf,
    /// Take the chains on these points to be dead, whatever they look like
    #[arg(long, value_name = "POINT,...", value_delimiter = ',')]
    dead: Vec<Point>,
    /// Take the chains on these points to be alive
    #[arg(long, value_name = "POINT,...", value_delimiter = ',')]
    alive: Vec<Point>,
    #[command(flatten)]
    files: Files,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let (options, mut result) = (ReadOptions { is_scored: true, ..args.files.into() }, Ok(()));
    for numbered in game_files::read(prefs, &args.file, options)? {
        match numbered?.1 {
            Ok(game) => report(prefs, args, &game)?,
            Err(error) => {
                out::error(prefs, error);
                result = Err(Failure::Negative);
            }
        }
    }
    result
}

fn report(prefs: &Prefs, args: &Args, game: &RecordedGame<GoGame>) -> Result {
    let position = &file::final_position(game, args.files.rules, args.files.komi)
        .ok_or_else(|| Failure::Bad(say!(prefs, "viewer-no-position")))?;
    let dead = go::corrected_dead_stones(position.board(), &args.dead, &args.alive);
    let count = go::count_with_closed_borders(
        position,
        &dead.map_err(|error| match error {
            ActionError::NoStone(point) => Failure::Usage(say!(prefs, "go-no-stone", point)),
            other => Failure::Usage(other.to_string()),
        })?,
    );
    if position.board().is_unfinished(&count) {
        out::warn(prefs, game.file.at_line(game.line, say!(prefs, "go-sgf-unfinished")));
    }
    if prefs.is_json() {
        return out::json(&count);
    }
    let names = game.tree.players();
    out::line(screen::counted(prefs, position, [&names[0], &names[1]], &count))?;
    out::line(panel::result(prefs, &count, |color| panel::color_name(prefs, color)))
}
