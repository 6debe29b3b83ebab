//! Where a game starts.

use std::path::{Path, PathBuf};

use board_core::chess::{Action, ChessGame, Config, History, Position, Variant, pgn::Reader};
use cli::{Failure, Result, Setup, files, out, say};

use super::wording;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Rules {
    /// The FIDE laws
    Fide,
    /// A bare board, where any piece may go anywhere
    Free,
}

#[derive(clap::Args)]
pub struct Options {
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
}

impl Options {
    pub fn setup(&self) -> Result<Setup<ChessGame>> {
        let config = Config::default();
        if let Some(path) = &self.pgn {
            let history = first_game(path)?;
            let opening = history.plies().map(|(_, mv)| Action::Move(mv)).collect();
            return Ok(Setup { config: config.with_start(*history.start()), opening });
        }
        Ok(Setup::new(match (&self.fen, self.chess960) {
            (None, None) => config,
            (None, Some(number)) => match number.and_then(Position::chess960) {
                Some(start) => config.with_start(start),
                None => config.with_random_chess960(),
            },
            (Some(_), Some(Some(_))) => return Err(Failure::Usage(say!("chess-two-starts"))),
            (Some(fen), chess960) => config.with_start(read_fen(fen, chess960.is_some())?),
        }))
    }
}

/// Reads `--fen`, and warns of each repair.
pub fn read_fen(fen: &str, is_chess960: bool) -> Result<Position> {
    let variant = if is_chess960 { Variant::Chess960 } else { Variant::Standard };
    let (position, repairs) = Position::from_fen(fen, variant)
        .map_err(|error| Failure::Usage(wording::fen_error(error)))?;
    repairs.into_iter().map(wording::fen_repair).for_each(out::warn);
    Ok(position)
}

fn first_game(path: &Path) -> Result<History> {
    let mut entries = Reader::new(files::open(path)?);
    let entry = entries.next().ok_or_else(|| Failure::Bad(wording::no_game(path)))?;
    let entry = entry.map_err(|error| files::cannot_read(path, &error))?;
    entry.warnings().iter().for_each(|warning| out::warn(wording::pgn_warning(path, warning)));
    let game = entry.into_game().map_err(|error| Failure::Bad(wording::pgn_error(path, &error)))?;
    if entries.next().is_some() {
        out::warn(say!("chess-first-game-only", file = path.display()));
    }
    if game.mainline().any(|node| node.mv().is_none()) {
        out::warn(say!("chess-null-move", file = path.display()));
    }
    Ok(game.history())
}
