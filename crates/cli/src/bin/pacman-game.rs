//! Pac-Man with a health bar.

use std::process::ExitCode;

use clap::Parser;
use cli::{
    commands::{
        Command, CommandLine, GameFlags, GameHelp, launch,
        play::{self, PlayArgs},
        prompt,
    },
    failure::Result,
    games::pacman::{
        Tool, enter_and_name, enter_score,
        flags::{Flags, RealTimeFlags},
        real_time, run_tool,
    },
    storage::{save_file, save_folder},
};
use pacman_core::PacmanGame;
use ui::{games::pacman::CATALOGUE, text::Prefs};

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

fn main() -> ExitCode {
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
