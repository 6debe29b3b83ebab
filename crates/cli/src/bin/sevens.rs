//! Sevens, the card game.

use std::process::ExitCode;

use clap::Parser;
use cli::{
    commands::{CommandLine, GameHelp, launch},
    games::sevens::Flags,
};
use sevens_core::SevensGame;
use ui::games::sevens::CATALOGUE;

/// Sevens: build each suit outwards from its seven, and be left with the fewest points.
#[derive(Parser)]
#[command(name = "sevens", after_help = EXAMPLES)]
struct Sevens {
    #[command(flatten)]
    line: CommandLine<Flags>,
}

const EXAMPLES: &str = "\
Examples:
  sevens
  sevens --players ann,bob --deals 4 --level 3
  sevens --rules fan-tan --seats 6
  sevens simulate --games 100000 --seed 7 --rotate --players bot:greedy";

fn main() -> ExitCode {
    launch::launch(
        &[CATALOGUE],
        || vec![GameHelp::of::<SevensGame>()],
        |prefs, sevens: Sevens| {
            sevens.line.command().run::<SevensGame>(prefs, |_, tool| match tool {})
        },
    )
}
