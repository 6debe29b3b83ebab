//! Pac-Man with a health bar.

mod arcade;
mod front;
mod maze;
mod news;
mod options;
mod picture;
mod scores;
mod steps;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{Invocation, Task, catalogue};

use front::PacmanFront;
use options::{Flags, Options};

/// Pac-Man with a health bar: in real time on a terminal, and line by line anywhere else.
#[derive(Parser)]
#[command(name = options::COMMAND, after_help = EXAMPLES)]
struct Pacman {
    #[command(flatten)]
    invocation: Invocation<Options, Tool, Flags>,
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

fn main() -> ExitCode {
    cli::launch(&[catalogue!("pacman")], |pacman: Pacman| match pacman.invocation.task() {
        Task::Shared(job) => job.run::<PacmanFront>(),
        Task::Tool(Tool::Maze(args)) => maze::run(&args),
        Task::Tool(Tool::Scores) => scores::list(),
    })
}
