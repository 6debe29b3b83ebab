use common::{Refusal, RefusalKind};

use crate::go::{MoveError, Point};

/// Why an action was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The text is no action.
    #[error("expected a point such as D4, or pass")]
    Unreadable,
    /// The text names column I, which Go skips.
    #[error("there is no column I: H is followed by J")]
    ColumnI,
    /// The rules bar that point.
    #[error("{point}: {fault}")]
    Illegal {
        /// The point.
        point: Point,
        /// The rule that bars it.
        fault: MoveError,
    },
    /// An empty point was marked as dead or alive.
    #[error("there is no stone on {0}")]
    NoStone(Point),
    /// Stones are marked and counted only after two passes.
    #[error("play has not ended")]
    StillPlaying,
    /// No move is made while stones are being marked.
    #[error("play has ended: accept the marks, or resume")]
    Counting,
    /// It is the other player's turn.
    #[error("it is not this seat's turn")]
    NotYourTurn,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Refusal for ActionError {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Unreadable | Self::ColumnI => RefusalKind::Unreadable,
            Self::GameOver => RefusalKind::GameOver,
            _ => RefusalKind::Illegal,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::ColumnI => "column_i",
            Self::Illegal { fault, .. } => fault.reason(),
            Self::NoStone(_) => "no_stone",
            Self::StillPlaying => "still_playing",
            Self::Counting => "counting",
            Self::NotYourTurn => "not_your_turn",
            Self::GameOver => "game_over",
        }
    }
}
