//! Beetle, the dice game.

mod front;
mod odds;
mod picture;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{Invocation, Task, catalogue};

use front::{BeetleFront, Options};

/// Beetle: roll a die to draw a beetle, part by part. The first whole one wins.
#[derive(Parser)]
#[command(name = "beetle", after_help = EXAMPLES)]
struct Beetle {
    #[command(flatten)]
    invocation: Invocation<Options, Tool>,
}

const EXAMPLES: &str = "\
Examples:
  beetle
  beetle --players ann,bob,cy --own-dice
  beetle odds --players 3
  beetle simulate --games 1000000 --seed 7";

#[derive(Subcommand)]
enum Tool {
    /// Compute each seat's exact chance of winning, and how long the game lasts
    Odds(odds::Args),
}

fn main() -> ExitCode {
    cli::launch(&[catalogue!("beetle")], |beetle: Beetle| match beetle.invocation.task() {
        Task::Shared(job) => job.run::<BeetleFront>(),
        Task::Tool(Tool::Odds(args)) => odds::run(&args),
    })
}
