//! `board chess`.

pub mod flags;
mod perft;
mod pgn;

use board_core::chess::ChessGame;
use ui::text::Prefs;

use crate::{commands::LearnArgs, failure::Result, protocols::uci};

pub const EXAMPLES: &str = "\
Examples:
  board chess learn
  board chess --level 2
  board chess --side black --chess960
  board chess --players ann,uci:stockfish --movetime 100
  board chess review games.pgn";

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Learn the game from nothing, in short lessons
    #[command(display_order = 0)]
    Learn(LearnArgs),
    /// Count the sequences of legal moves to a depth
    Perft(perft::Args),
    /// Check every move of PGN files, and rewrite them
    Pgn(Box<pgn::Args>),
    /// Be an engine for a chess GUI or a match runner
    #[command(
        after_help = "Example:\n  printf 'position startpos\\ngo depth 8\\n' | board chess uci"
    )]
    Uci,
}

pub fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    match tool {
        Tool::Learn(args) => args.run::<ChessGame>(prefs),
        Tool::Perft(args) => perft::run(prefs, &args),
        Tool::Pgn(args) => pgn::run(prefs, *args),
        Tool::Uci => uci::serve(),
    }
}
