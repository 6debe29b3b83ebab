use alloc::vec::Vec;

use common::Seed;
use serde::{Deserialize, Serialize};

use crate::chess::{history::History, legality::MoveError, moves::Move, position::Position};

/// Where a game starts. The default is the usual position.
///
/// ```
/// use board_core::chess::{Config, Position};
///
/// let endgame = Config::default().with_start("8/8/8/4k3/8/8/4P3/4K3 w - - 0 1".parse()?);
/// let shuffled = Config::default().with_random_chess960();
/// assert_eq!(shuffled.start(), None);
/// # Ok::<(), board_core::chess::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// `None` for a Chess960 position drawn from the seed.
    start: Option<Position>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<Move>,
}

/// Why a config cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// One of the moves that were made beforehand is illegal.
    #[error("the opening move {0} is illegal: {1}")]
    IllegalMove(Move, MoveError),
}

impl Default for Config {
    fn default() -> Self {
        Self { start: Some(Position::default()), moves: Vec::new() }
    }
}

impl Config {
    /// Starts from this position.
    #[must_use]
    pub fn with_start(self, start: Position) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Starts from a Chess960 position that the seed picks.
    #[must_use]
    pub fn with_random_chess960(self) -> Self {
        Self { start: None, ..self }
    }

    /// Goes on after these moves, which count toward repetitions.
    #[must_use]
    pub fn with_moves(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { moves: moves.into_iter().collect(), ..self }
    }

    /// The starting position, or `None` if the seed picks it.
    pub fn start(&self) -> Option<&Position> {
        self.start.as_ref()
    }

    /// The moves that are made before the players take over.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn history(&self, seed: Seed) -> Result<History, ConfigError> {
        let start = self.start.or_else(|| Position::chess960(seed.chance().below(960) as u16));
        let mut history = History::new(start.unwrap_or_default());
        for &mv in &self.moves {
            history.play(mv).map_err(|error| ConfigError::IllegalMove(mv, error))?;
        }
        Ok(history)
    }
}
