//! Chess and Go, on one board program.

use std::process::ExitCode;

use board_core::{
    chess::ChessGame,
    free::{ChessBoard, FreeGame, GoBoard},
    go::GoGame,
};
use clap::Parser;
use cli::{
    commands::{CommandLine, GameHelp, NoFlags, launch},
    failure::Result,
    games::{
        board::{free::run_either, lobby},
        chess, go,
    },
};
use ui::{games::BOARD_CATALOGUES, text::Prefs};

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
  board chess learn
  board chess --level 2
  board go --size 9 --players ann,bob";

#[derive(Parser)]
enum BoardGame {
    /// Chess, by the FIDE laws
    #[command(after_help = chess::EXAMPLES)]
    Chess(Box<CommandLine<chess::flags::Flags, chess::Tool, NoFlags, chess::flags::Collection>>),
    /// Go, under five rule sets
    #[command(after_help = go::EXAMPLES)]
    Go(Box<CommandLine<go::flags::Flags, go::Tool, NoFlags, go::flags::Collection>>),
}

impl BoardGame {
    fn run(self, prefs: &Prefs) -> Result {
        match self {
            Self::Chess(line) => run_either::<ChessGame, FreeGame<ChessBoard>, _>(
                prefs,
                line.command(),
                chess::flags::Flags::is_free,
                chess::run_tool,
            ),
            Self::Go(line) => run_either::<GoGame, FreeGame<GoBoard>, _>(
                prefs,
                line.command(),
                go::flags::Flags::is_free,
                go::run_tool,
            ),
        }
    }
}

fn main() -> ExitCode {
    let games = || vec![GameHelp::of::<ChessGame>(), GameHelp::of::<GoGame>()];
    launch::launch(BOARD_CATALOGUES, games, |prefs, board: Board| match board.game {
        Some(game) => game.run(prefs),
        None => BoardGame::parse_from(lobby::ask(prefs)?).run(prefs),
    })
}
