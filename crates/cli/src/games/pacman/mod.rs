//! Pac-Man with a health bar.

mod flags;
mod keys;
mod maze;
mod real_time;
mod scores;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use pacman_core::PacmanGame;

use self::flags::{Flags, RealTimeFlags};
use ui::{games::pacman::CATALOGUE, play::seated::SeatedMatch, say, text::prefs::Prefs};

use crate::{
    commands::{
        command::{Command, CommandLine},
        game_flags::GameFlags,
        launch,
        play::{self, PlayArgs},
        prompt,
        usage::GameHelp,
    },
    failure::Result,
    storage::{save_file, save_folder},
    terminal::{console::Console, out},
};

/// Pac-Man with a health bar: in real time on a terminal, and line by line anywhere else.
#[derive(Parser)]
#[command(name = PacmanGame::COMMAND, after_help = EXAMPLES)]
struct Pacman {
    #[command(flatten)]
    line: CommandLine<Flags, Tool, RealTimeFlags>,
}

const EXAMPLES: &str = "\
Examples:
  pacman-game
  pacman-game --speed 6 --mute
  pacman-game --maze mine.lay --lines
  pacman-game --players bot:search
  pacman-game simulate --games 100 --seed 7 --players bot:greedy";

#[derive(Subcommand)]
enum Tool {
    /// Check a maze file, and draw it
    Maze(maze::Args),
    /// List the high scores
    #[command(after_help = "Example:\n  pacman-game scores --json")]
    Scores,
}

fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    match tool {
        Tool::Maze(args) => maze::run(prefs, &args),
        Tool::Scores => scores::list(prefs),
    }
}

pub fn main() -> ExitCode {
    launch::launch(
        &[CATALOGUE],
        || vec![GameHelp::of::<PacmanGame>()],
        |prefs, pacman: Pacman| match pacman.line.command() {
            Command::Play(args) => play(prefs, &args),
            Command::Replay { args, shown, .. } if shown.is_real_time(prefs) => {
                let path = save_folder::resolve(prefs, PacmanGame::COMMAND, &args.file)?;
                real_time::watch(prefs, &save_file::open_record(prefs, &path)?, &shown)
            }
            command => command.run::<PacmanGame>(prefs, run_tool),
        },
    )
}

/// Plays Pac-Man, in real time on a terminal or else line by line, and then enters a high score.
fn play(prefs: &Prefs, args: &PlayArgs<Flags, RealTimeFlags>) -> Result {
    let (mut seated, mut saved) = play::open::<PacmanGame>(prefs, args)?;
    if args.shown.is_real_time(prefs) {
        real_time::play(prefs, &mut seated, &mut saved, &args.shown)?;
        enter_score(&seated)?;
    } else {
        seated = prompt::play(seated, &mut saved, &args.prompt(), enter_and_name)?;
        enter_and_name(&seated)?;
    }
    play::leave(&seated, &saved)
}

/// Enters the score in the high scores and prints its rank. Returns whether it earned a place.
fn enter_score(seated: &SeatedMatch<PacmanGame>) -> Result<bool> {
    let prefs = seated.context().prefs;
    let rank = scores::enter(prefs, seated).unwrap_or_else(|failure| {
        out::warn(prefs, scores::not_kept(prefs, &failure));
        None
    });
    rank.map_or(Ok(false), |rank| {
        out::line(say!(prefs, "pacman-rank-and-list", rank = rank)).map(|()| true)
    })
}

fn enter_and_name(seated: &SeatedMatch<PacmanGame>) -> Result {
    let prefs = seated.context().prefs;
    let prompt = say!(prefs, "pacman-your-name", name = "");
    if enter_score(seated)?
        && scores::is_nameless(seated)
        && let Some(name) = Console::open(prefs).question(&prompt, &|name| Ok(name.to_owned()))?
        && let Err(failure) = scores::name(seated, &name)
    {
        out::warn(prefs, scores::not_kept(prefs, &failure));
    }
    Ok(())
}
