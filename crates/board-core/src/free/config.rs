use common::Seat;
use serde::{Deserialize, Serialize};

use super::{board::Board, error::ConfigError};

/// The board that a [`FreeGame`](super::FreeGame) starts from, and who starts.
///
/// The default is the usual chess array or an empty 19×19 Go board, with seat 0 to act.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, bound = "")]
pub struct Config<B: Board> {
    board: B,
    first: Seat,
    max_actions: u32,
}

impl<B: Board> Config<B> {
    /// The board at the start.
    pub const fn board(&self) -> &B {
        &self.board
    }

    /// The same game from another board.
    #[must_use]
    pub fn with_board(self, board: B) -> Self {
        Self { board, ..self }
    }

    /// The seat that acts first.
    pub const fn first(&self) -> Seat {
        self.first
    }

    /// The same game, started by seat 0 or seat 1.
    #[must_use]
    pub fn with_first(self, first: Seat) -> Self {
        Self { first, ..self }
    }

    /// After how many actions the game ends by itself: 20,000 by default.
    pub const fn max_actions(&self) -> u32 {
        self.max_actions
    }

    /// The same game with another limit on its length.
    #[must_use]
    pub fn with_max_actions(self, max_actions: u32) -> Self {
        Self { max_actions, ..self }
    }

    /// Checks that a game can start from this.
    pub fn validate(&self) -> Result<(), ConfigError> {
        match (self.first.index(), self.max_actions) {
            (2.., _) => Err(ConfigError::FirstSeat),
            (_, 0) => Err(ConfigError::NoActions),
            _ => Ok(()),
        }
    }
}

impl<B: Board> Default for Config<B> {
    fn default() -> Self {
        Self { board: B::default(), first: Seat::FIRST, max_actions: 20_000 }
    }
}
