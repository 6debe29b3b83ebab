//! Where a game starts.

use std::path::{Path, PathBuf};

use board_core::chess::{ChessGame, Color, pgn};
use common::TimeControl;
use ui::{
    games::chess::{
        setup::{Chess960, Options},
        wording,
    },
    say,
    text::prefs::Prefs,
};

use crate::{
    commands::{args::ClockArg, game_flags::GameFlags},
    failure::{Failure, Result},
    storage::{
        input::EncodingArg,
        pgn_files::{PgnFile, PiecesArg},
    },
    terminal::out,
};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Rules {
    /// The FIDE laws
    Fide,
    /// A bare board, where any piece may go anywhere
    Free,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
}

#[derive(clap::Args)]
pub struct Flags {
    /// The rules to play by
    #[arg(long, default_value = "fide", ignore_case = true)]
    pub rules: Rules,
    /// Start from this position, in FEN, X-FEN or Shredder-FEN
    #[arg(long)]
    pub fen: Option<String>,
    /// Play Chess960, from the start with this number or from one that the seed picks
    #[arg(long, value_name = "0..959", value_parser = clap::value_parser!(u16).range(..960))]
    pub chess960: Option<Option<u16>>,
    /// Go on from the first game in FILE
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "chess960"])]
    pub pgn: Option<PathBuf>,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    pieces: PiecesArg,
    /// The side that you play
    #[arg(long, ignore_case = true)]
    side: Option<Side>,
    #[command(flatten)]
    clock: ClockArg,
}

impl GameFlags for ChessGame {
    type Flags = Flags;

    const COMMAND: &'static str = "board chess";

    fn options(prefs: &Prefs, flags: &Flags) -> Result<Options> {
        Ok(Options {
            fen: flags.fen.clone(),
            chess960: match flags.chess960 {
                Some(Some(number)) => Chess960::Start(number),
                wanted => Chess960::Wanted(wanted.is_some()),
            },
            side: flags.side.map(|side| Color::ALL[side as usize]),
            pgn: flags.pgn.as_deref().map(|path| first_game(prefs, path, flags)).transpose()?,
        })
    }

    fn clock(flags: &Flags) -> Option<TimeControl> {
        flags.clock.clock
    }
}

fn first_game(prefs: &Prefs, path: &Path, flags: &Flags) -> Result<pgn::Game> {
    let mut entries = PgnFile::open(prefs, path, flags.encoding, &flags.pieces)?;
    let entry = entries.next().ok_or_else(|| Failure::Bad(wording::no_game(prefs, path)))??;
    wording::pgn_warnings(prefs, path, &entry).iter().for_each(|warning| out::warn(prefs, warning));
    let game =
        entry.into_game().map_err(|error| Failure::Bad(wording::pgn_error(prefs, path, &error)))?;
    if entries.next().is_some() {
        out::warn(prefs, say!(prefs, "chess-first-game-only", file = path.display()));
    }
    if game.mainline().any(|node| node.mv().is_none()) {
        out::warn(prefs, say!(prefs, "chess-null-move", file = path.display()));
    }
    Ok(game)
}
