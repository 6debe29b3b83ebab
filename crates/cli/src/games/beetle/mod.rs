//! Beetle, the dice game.

mod odds;

use std::process::ExitCode;

use beetle_core::BeetleGame;
use clap::{Parser, Subcommand};
use ui::{
    games::beetle::{CATALOGUE, setup::Options},
    text::prefs::Prefs,
};

use crate::{
    commands::{command::CommandLine, game_flags::GameFlags, launch, usage::GameHelp},
    failure::Result,
};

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

#[derive(Subcommand)]
enum Tool {
    /// Compute each seat's exact chance of winning, and how long the game lasts
    Odds(odds::Args),
}

#[derive(clap::Args)]
pub struct Flags {
    /// Roll a real die, and type what it shows
    #[arg(long)]
    own_dice: bool,
}

impl GameFlags for BeetleGame {
    type Flags = Flags;

    const COMMAND: &'static str = "beetle";

    fn options(_: &Prefs, flags: &Flags) -> Result<Options> {
        Ok(Options { own_dice: flags.own_dice })
    }
}

fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    let Tool::Odds(args) = tool;
    odds::run(prefs, &args)
}

pub fn main() -> ExitCode {
    launch::launch(
        &[CATALOGUE],
        || vec![GameHelp::of::<BeetleGame>()],
        |prefs, beetle: Beetle| beetle.line.command().run::<BeetleGame>(prefs, run_tool),
    )
}
