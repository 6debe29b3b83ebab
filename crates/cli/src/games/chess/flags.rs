//! The flags that set a game of chess up, and those for reading PGN.

use std::path::PathBuf;

use board_core::chess::{ChessGame, Color, LineSelection, Position, Variant, pgn::PieceLetters};
use common::TimeControl;
use ui::{
    files::ReadOptions,
    games::chess::setup::{Chess960, Options},
    text::Prefs,
};

use crate::{
    commands::{ChooseArgs, ClockArg, GameFlags},
    failure::Result,
    storage::{EncodingArg, game_files},
};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Rules {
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
    rules: Rules,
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
    files: Files,
    /// The side that you play
    #[arg(long, ignore_case = true)]
    side: Option<Side>,
    #[command(flatten)]
    clock: ClockArg,
}

impl Flags {
    pub fn is_free(&self) -> bool {
        self.rules == Rules::Free
    }
}

impl GameFlags for ChessGame {
    type Flags = Flags;

    const COMMAND: &'static str = "board chess";

    fn options(prefs: &Prefs, flags: &Flags) -> Result<Options> {
        let read = |path| game_files::first(prefs, path, flags.files.clone().into());
        Ok(Options {
            fen: flags.fen.clone(),
            chess960: match flags.chess960 {
                Some(Some(number)) => Chess960::Start(number),
                wanted => Chess960::Wanted(wanted.is_some()),
            },
            side: flags.side.map(|side| Color::ALL[side as usize]),
            pgn: flags.pgn.as_deref().map(read).transpose()?,
        })
    }

    fn clock(flags: &Flags) -> Option<TimeControl> {
        flags.clock.clock
    }
}

/// How to read a PGN file.
#[derive(clap::Args, Clone)]
#[group(skip)]
pub struct Files {
    #[command(flatten)]
    encoding: EncodingArg,
    /// The PGN's letters for king, queen, rook, bishop and knight: KDTLS in German, RDTFC in
    /// French, RDTAC in Spanish
    #[arg(long, value_name = "LETTERS")]
    pieces: Option<PieceLetters>,
}

impl From<Files> for ReadOptions {
    fn from(Files { encoding, pieces }: Files) -> Self {
        Self { decoding: encoding.decoding(), pieces, ..Self::default() }
    }
}

/// How to read a PGN file, and which of its games to take.
#[derive(clap::Args)]
#[group(skip)]
pub struct Collection {
    #[command(flatten)]
    chosen: ChooseArgs,
    /// Only the games whose ECO code or opening starts with TEXT
    #[arg(long, value_name = "TEXT")]
    opening: Option<String>,
    /// Only the games that reach this position
    #[arg(long, value_name = "FEN", value_parser = position)]
    position: Option<Position>,
    #[command(flatten)]
    files: Files,
}

fn position(fen: &str) -> Result<Position, board_core::chess::FenError> {
    Position::from_fen(fen, Variant::Standard).map(|(position, _)| position)
}

impl From<Collection> for ReadOptions {
    fn from(Collection { chosen, opening, position, files }: Collection) -> Self {
        let lines =
            position.into_iter().fold(LineSelection::default(), LineSelection::with_position);
        let lines = opening.iter().fold(lines, |lines, text| lines.with_opening(text));
        Self { selection: chosen.into(), lines, ..files.into() }
    }
}
