//! `board chess`.

pub mod flags;
mod perft;
mod pgn;

use ui::text::prefs::Prefs;

use crate::{failure::Result, protocols::uci::server};

pub const EXAMPLES: &str = "\
Examples:
  board chess --level 2
  board chess --side black --chess960
  board chess --players 'ann,uci:stockfish option.Threads=2' --movetime 100
  board chess simulate --games 20 --rotate --players bot:search:level5,bot:search:level4
  board chess pgn games.pgn --output clean.pgn";

#[derive(clap::Subcommand)]
pub enum Tool {
    /// Count the sequences of legal moves to a depth
    Perft(perft::Args),
    /// Check every move of PGN files, and rewrite them
    Pgn(pgn::Args),
    /// Be an engine for a chess GUI or a match runner
    #[command(
        after_help = "Example:\n  printf 'position startpos\\ngo depth 8\\n' | board chess uci"
    )]
    Uci,
}

pub fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    match tool {
        Tool::Perft(args) => perft::run(prefs, &args),
        Tool::Pgn(args) => pgn::run(prefs, args),
        Tool::Uci => server::serve(),
    }
}
