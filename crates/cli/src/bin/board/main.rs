//! Chess and Go, on one board program.

mod chess;
mod free;
mod go;
mod lobby;
mod output;
mod query;

use std::process::ExitCode;

use board_core::free::{ChessBoard, GoBoard};
use clap::Parser;
use cli::{Result, catalogue, words::Catalogue};

/// Chess and Go. On its own, it asks which game and who plays.
#[derive(Parser)]
#[command(name = "board", after_help = EXAMPLES)]
struct Board {
    #[command(subcommand)]
    game: Option<BoardGame>,
}

const EXAMPLES: &str = "\
Examples:
  board
  board chess --level 2
  board go --size 9 --players ann,bob";

#[derive(Parser)]
enum BoardGame {
    /// Chess, by the FIDE laws
    #[command(after_help = chess::EXAMPLES)]
    Chess(Box<chess::Invocation>),
    /// Go, under five rule sets
    #[command(after_help = go::EXAMPLES)]
    Go(Box<go::Invocation>),
}

impl BoardGame {
    fn run(self) -> Result {
        match self {
            Self::Chess(invocation) => free::run_or::<ChessBoard, _>(invocation.task(), chess::run),
            Self::Go(invocation) => free::run_or::<GoBoard, _>(invocation.task(), go::run),
        }
    }
}

const CATALOGUES: &[Catalogue] =
    &[catalogue!("board"), catalogue!("chess"), catalogue!("go"), catalogue!("free")];

fn main() -> ExitCode {
    cli::launch(CATALOGUES, |board: Board| match board.game {
        Some(game) => game.run(),
        None => lobby::ask()?.map_or(Ok(()), |words| BoardGame::parse_from(words).run()),
    })
}
