//! `board go`.

pub mod flags;
mod gtp;
mod score;
mod sgf;

use board_core::go::GoGame;
use clap::Subcommand;
use ui::text::Prefs;

use crate::{commands::LearnArgs, failure::Result};

pub const EXAMPLES: &str = "\
Examples:
  board go learn
  board go --size 9 --level 2
  board go --size 13 --handicap 4 --rules japanese --players ann,bob
  board go --players \"ann,gtp:gnugo --mode gtp --chinese-rules\"
  board go score game.sgf";

#[derive(Subcommand)]
#[allow(rustdoc::broken_intra_doc_links)]
pub enum Tool {
    /// Learn the game from nothing, in short lessons
    #[command(display_order = 0)]
    Learn(LearnArgs),
    /// Check SGF files, and write them again as valid FF[4] in UTF-8
    #[command(after_help = "Example:\n  board go sgf one.sgf two.sgf --output both.sgf")]
    Sgf(sgf::Args),
    /// Find the dead stones of a finished game, and count it
    #[command(after_help = "Example:\n  board go score game.sgf --rules japanese")]
    Score(score::Args),
    /// Be an engine for Sabaki, GoGui or a match runner, in GTP 2
    #[command(after_help = "Example:\n  board go gtp --rules japanese --level 4")]
    Gtp(gtp::Args),
}

pub fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    match tool {
        Tool::Learn(args) => args.run::<GoGame>(prefs),
        Tool::Sgf(args) => sgf::run(prefs, args),
        Tool::Score(args) => score::run(prefs, &args),
        Tool::Gtp(args) => gtp::run(prefs, &args),
    }
}
