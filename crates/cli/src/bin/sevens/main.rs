//! Sevens, the card game.

mod cards;
mod front;
mod hint;
mod options;
mod picture;
mod sheet;

use std::process::ExitCode;

use clap::Parser;
use cli::{Invocation, NoTools, Task, catalogue};

use front::SevensFront;
use options::Options;

/// Sevens: build each suit outwards from its seven, and be left with the fewest points.
#[derive(Parser)]
#[command(name = "sevens", after_help = EXAMPLES)]
struct Sevens {
    #[command(flatten)]
    invocation: Invocation<Options, NoTools>,
}

const EXAMPLES: &str = "\
Examples:
  sevens
  sevens --players ann,bob --deals 4 --level 3
  sevens --rules fan-tan --seats 6
  sevens simulate --games 100000 --seed 7 --rotate --players bot:greedy";

fn main() -> ExitCode {
    cli::launch(&[catalogue!("sevens")], |sevens: Sevens| match sevens.invocation.task() {
        Task::Shared(job) => job.run::<SevensFront>(),
    })
}
