//! `board chess`.

mod export;
mod front;
mod options;
mod perft;
mod pgn;
pub mod picture;
mod screen;
mod uci;
pub mod wording;

use cli::{Result, Task};

use front::ChessFront;
pub use front::ask_about;
pub use options::{Options, Rules};

pub type Invocation = cli::Invocation<Options, Tool>;

pub const EXAMPLES: &str = "\
Examples:
  board chess --level 2
  board chess --players bot:search,ann --chess960
  board chess --players ann,uci:stockfish --movetime 100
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

pub fn run(task: Task<Options, Tool>) -> Result {
    match task {
        Task::Shared(job) => job.run::<ChessFront>(),
        Task::Tool(Tool::Perft(args)) => perft::run(&args),
        Task::Tool(Tool::Pgn(args)) => pgn::run(&args),
        Task::Tool(Tool::Uci) => uci::serve(),
    }
}
