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
use ui::{
    games::pacman::CATALOGUE, play::seated::SeatedMatch, prompt::line::Input, say,
    text::prefs::Prefs,
};

use crate::{
    commands::{
        command::{Command, CommandLine, GameTool},
        game_flags::GameFlags,
        launch,
        play::{
            PlayArgs, {self},
        },
        prompt,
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

impl GameTool for Tool {
    fn run(self, prefs: &Prefs) -> Result {
        match self {
            Self::Maze(args) => maze::run(prefs, &args),
            Self::Scores => scores::list(prefs),
        }
    }
}

pub fn main() -> ExitCode {
    launch::launch(&[CATALOGUE], |prefs, pacman: Pacman| match pacman.line.command() {
        Command::Play(args) => play(prefs, &args),
        Command::Replay(args) if args.shown.is_real_time(prefs) => real_time::watch(
            prefs,
            &save_file::open_record(
                prefs,
                &save_folder::resolve(prefs, PacmanGame::COMMAND, &args.file)?,
            )?,
            &args.shown,
        ),
        command => command.run::<PacmanGame>(prefs),
    })
}

/// As any game is played, but in real time on a terminal, and for a high score.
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

/// Enters a high score and tells of it. Says whether there was one.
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
    if enter_score(seated)?
        && scores::is_nameless(seated)
        && let Input::Line(name) =
            Console::open(prefs).ask(&say!(prefs, "pacman-your-name", name = ""))?
        && let Err(failure) = scores::name(seated, &name)
    {
        out::warn(prefs, scores::not_kept(prefs, &failure));
    }
    Ok(())
}
