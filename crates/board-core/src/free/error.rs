use common::{Refusal, RefusalKind};

use crate::chess::Role;

/// Why an action was refused, on a board whose points are `P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError<P> {
    /// The text is no action.
    #[error("expected put, move, capture, skip or end, with points on the board")]
    Unreadable,
    /// The point is outside the board.
    #[error("{0} is off the board")]
    OffBoard(P),
    /// Something stands where the piece was to go.
    #[error("{0} is occupied")]
    Occupied(P),
    /// There is nothing to move or to capture.
    #[error("nothing stands on {0}")]
    Empty(P),
    /// The piece to move is the opponent's.
    #[error("the piece on {0} is the opponent's")]
    NotYours(P),
    /// The piece to capture is the player's own.
    #[error("the piece on {0} is the player's own")]
    OwnPiece(P),
    /// Every such piece of the player's is on the board.
    #[error("the player has no {0} off the board")]
    NoneOffBoard(Role),
    /// It is the other player's turn.
    #[error("it is not this seat's turn")]
    NotYourTurn,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl<P: core::fmt::Debug + core::fmt::Display> Refusal for ActionError<P> {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Unreadable => RefusalKind::Unreadable,
            Self::GameOver => RefusalKind::GameOver,
            _ => RefusalKind::Illegal,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::OffBoard(_) => "off_board",
            Self::Occupied(_) => "occupied",
            Self::Empty(_) => "empty",
            Self::NotYours(_) => "not_yours",
            Self::OwnPiece(_) => "own_piece",
            Self::NoneOffBoard(_) => "none_off_board",
            Self::NotYourTurn => "not_your_turn",
            Self::GameOver => "game_over",
        }
    }
}

/// Why a [`Config`](super::Config) cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// The seat that is to start is not at the table.
    #[error("seat 0 or seat 1 must start")]
    FirstSeat,
    /// The action limit is 0.
    #[error("the action limit must be at least 1")]
    NoActions,
}
