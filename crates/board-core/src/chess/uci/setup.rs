//! The `position` command.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use crate::chess::{FenError, FenRepair, History, MoveError, Position, Variant};

/// A position, as a start and the moves since.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Setup {
    /// `None` for `startpos`.
    pub(super) fen: Option<String>,
    pub(super) moves: Vec<String>,
}

/// Why a `position` command gives no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The start cannot be read.
    #[error("bad FEN: {0}")]
    Fen(#[from] FenError),
    /// The move with this text cannot be played.
    #[error("bad move {0}: {1}")]
    Move(String, MoveError),
}

impl Setup {
    /// The game that results from playing the moves from the start position. A null move, `0000`,
    /// starts the history afresh.
    pub fn history(&self, variant: Variant) -> Result<History, SetupError> {
        let fen = self.fen.clone().unwrap_or_else(|| Position::default().to_string());
        let mut history = History::new(read_start(&fen, variant)?);
        for mv in &self.moves {
            let played = match &**mv {
                "0000" => (history.position().after_pass().ok_or(MoveError::StillInCheck))
                    .map(|passed| history = History::new(passed)),
                _ => history.play_san(mv).map(drop),
            };
            played.map_err(|error| SetupError::Move(mv.clone(), error))?;
        }
        Ok(history)
    }
}

/// Parses a FEN. Unless the GUI has asked for Chess960, castling rights that only Chess960 allows
/// are dropped, since the GUI could not read such a castling move.
fn read_start(fen: &str, variant: Variant) -> Result<Position, FenError> {
    let (start, repairs) = Position::from_fen(fen, variant)?;
    // Castling rights written as files, such as `HAha`, are standard if standard chess allows them.
    if let (Variant::Standard, Ok(plain)) = (variant, start.to_string().parse::<Position>())
        && plain.variant() == Variant::Standard
    {
        return Ok(plain);
    }
    let mut fields: Vec<String> = fen.split_whitespace().map(String::from).collect();
    if !repairs.contains(&FenRepair::Chess960) || fields.len() < 3 {
        return Ok(start);
    }
    let is_standard = |right: &char| {
        let alone = Position::from_fen(&format!("{} {} {right}", fields[0], fields[1]), variant);
        alone.is_ok_and(|(position, _)| position.variant() == Variant::Standard)
    };
    fields[2] = fields[2].chars().filter(is_standard).chain(['-']).collect();
    fields.join(" ").parse()
}
