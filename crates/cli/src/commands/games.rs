//! `games`.

use serde_json::json;
use ui::{
    report::saved_games::{self, Course, SavedGame},
    text::prefs::Prefs,
};

use super::game_flags::GameFlags;
use crate::{
    failure::Result,
    storage::{save_file, save_folder},
    terminal::out,
};

/// As many games as leave room on the screen for the results.
const LATEST: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  games --all")]
pub struct GamesArgs {
    /// List every game, not only the last ten
    #[arg(long)]
    all: bool,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &GamesArgs) -> Result {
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
        return out::json(&json!({"games": games, "next_level": next_level}));
    }
    out::line(saved_games::text(
        prefs,
        G::COMMAND,
        &games,
        if args.all { usize::MAX } else { LATEST },
    ))
}
