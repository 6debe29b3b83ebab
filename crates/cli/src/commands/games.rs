//! The `games` command, which lists the saved games or the games of a file.

use std::path::{Path, PathBuf};

use serde_json::json;
use ui::{
    files::ReadOptions,
    report::{
        collection::{self, ListedGame, PlayerSummary},
        saved_games::{self, Course, SavedGame},
    },
    say,
    text::Prefs,
};

use super::GameFlags;
use crate::{
    failure::{Failure, Result},
    storage::{game_files, save_file, save_folder},
    terminal::out,
};

/// How many saved games are listed without `--all`. More would push the results off the screen.
const LATEST: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  games --all\n  games FILE --player ann")]
pub struct GamesArgs {
    /// A file of games to list [default: the saved games]
    file: Option<PathBuf>,
    /// List every game, not only the last ten
    #[arg(long)]
    all: bool,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &GamesArgs, options: ReadOptions) -> Result {
    match &args.file {
        Some(path) => list_file::<G>(prefs, path, options),
        None if options.chooses() => Err(Failure::Usage(say!(prefs, "choose-needs-file"))),
        None => list_saved::<G>(prefs, args),
    }
}

fn list_file<G: GameFlags>(prefs: &Prefs, path: &Path, options: ReadOptions) -> Result {
    let (selection, mut played, mut done) = (options.selection.clone(), Vec::new(), Ok(()));
    for numbered in game_files::read::<G>(prefs, path, options)? {
        let (number, game) = numbered?;
        let Ok(game) = game.map_err(|error| out::error(prefs, error)) else {
            done = Err(Failure::Negative);
            continue;
        };
        let listed = ListedGame::new(prefs, number, &game.tree);
        if prefs.is_json() { out::json(&listed.json()) } else { out::line(listed.line()) }?;
        let seat = selection.seat(game.tree.players());
        played.extend(seat.map(|seat| collection::played(prefs, number, &game.tree, seat)));
    }
    if let Some(format) = G::FORMAT.filter(|_| !played.is_empty()) {
        print_summary(prefs, &PlayerSummary::new(prefs, format.sides, &played))?;
    }
    done
}

pub fn print_summary(prefs: &Prefs, summary: &PlayerSummary) -> Result {
    if prefs.is_json() { out::json(&summary.json()) } else { out::line(summary.text(prefs)) }
}

fn list_saved<G: GameFlags>(prefs: &Prefs, args: &GamesArgs) -> Result {
    let games =
        save_folder::all(G::COMMAND)?.into_iter().zip(1..).map(|(path, number)| SavedGame {
            number,
            file: path.to_string_lossy().into_owned(),
            age: save_folder::modified(&path)
                .and_then(|time| time.elapsed().ok())
                .unwrap_or_default(),
            course: save_file::peek::<G>(&path).map(|record| Course::of(prefs, &record)),
        });
    let games: Vec<_> = games.collect();
    if prefs.is_json() {
        let next_level = saved_games::next_level(&games).map(|(_, next)| next.get());
        let rating = saved_games::rating(&games);
        return out::json(&json!({"games": games, "next_level": next_level, "rating": rating}));
    }
    out::line(saved_games::text(
        prefs,
        G::COMMAND,
        &games,
        if args.all { usize::MAX } else { LATEST },
    ))
}
