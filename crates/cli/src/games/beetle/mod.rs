//! Beetle, the dice game.

mod odds;

use beetle_core::BeetleGame;
use clap::Subcommand;
use ui::{games::beetle::setup::Options, text::Prefs};

use crate::{commands::GameFlags, failure::Result};

#[derive(Subcommand)]
pub enum Tool {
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

pub fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    let Tool::Odds(args) = tool;
    odds::run(prefs, &args)
}
