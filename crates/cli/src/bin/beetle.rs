//! Beetle, the dice game.

use std::process::ExitCode;

use beetle_core::BeetleGame;
use clap::Parser;
use cli::{
    commands::{CommandLine, GameHelp, launch},
    games::beetle::{Flags, Tool, run_tool},
};
use ui::games::beetle::CATALOGUE;

/// Beetle: roll a die to draw a beetle, part by part. The first whole one wins.
#[derive(Parser)]
#[command(name = "beetle", after_help = EXAMPLES)]
struct Beetle {
    #[command(flatten)]
    line: CommandLine<Flags, Tool>,
}

const EXAMPLES: &str = "\
Examples:
  beetle
  beetle --players ann,bob,cy --own-dice
  beetle odds --players 3
  beetle simulate --games 1000000 --seed 7";

fn main() -> ExitCode {
    launch::launch(
        &[CATALOGUE],
        || vec![GameHelp::of::<BeetleGame>()],
        |prefs, beetle: Beetle| beetle.line.command().run::<BeetleGame>(prefs, run_tool),
    )
}
