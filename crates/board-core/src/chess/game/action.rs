use core::{fmt, str::FromStr};

use common::{Refusal, RefusalKind};

use crate::chess::{legality::MoveError, moves::Move, square::Square};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Makes a move: `e2e4`.
    Move(Move),
    /// Claims a draw by repetition or after 50 moves: `claim`.
    Claim,
    /// Offers a draw, or accepts the opponent's offer: `draw`. An offer does not use the turn,
    /// and stands until the opponent moves.
    Draw,
    /// Gives up: `resign`.
    Resign,
    /// Finishes the game with no result: `end`.
    End,
    /// Makes a move and claims the draw that it brings about: `claim g8f6`.
    ClaimBy(Move),
}

impl Action {
    /// The move that this action plays, if it plays one.
    pub const fn played(&self) -> Option<Move> {
        if let Self::Move(mv) | Self::ClaimBy(mv) = *self { Some(mv) } else { None }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(mv) => mv.fmt(f),
            Self::Claim => f.write_str("claim"),
            Self::ClaimBy(mv) => write!(f, "claim {mv}"),
            Self::Draw => f.write_str("draw"),
            Self::Resign => f.write_str("resign"),
            Self::End => f.write_str("end"),
        }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        match text {
            "claim" => Ok(Self::Claim),
            "draw" => Ok(Self::Draw),
            "resign" => Ok(Self::Resign),
            "end" => Ok(Self::End),
            _ => match text.strip_prefix("claim ") {
                Some(mv) => mv.parse().map(Self::ClaimBy),
                None => text.parse().map(Self::Move),
            }
            .map_err(|_| MoveError::Unreadable.into()),
        }
    }
}

common::serde_as_text!(Action);

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The move is unreadable or illegal.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// `capture` was typed for a move that takes nothing.
    #[error("there is nothing to capture on {0}")]
    NothingToCapture(Square),
    /// No draw can be claimed.
    #[error("the position has not occurred three times, and 50 moves have not passed")]
    NothingToClaim,
    /// The player's own offer of a draw still stands.
    #[error("a draw has been offered already")]
    AlreadyOffered,
    /// It is the other player's turn.
    #[error("it is the other player's turn")]
    NotYourTurn,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// An offer of a draw was accepted before both sides had moved.
    #[error("a draw can be agreed only once both sides have moved")]
    TooEarlyToAgree,
    /// `castle` was typed, and the king may castle on both wings.
    #[error("the king may castle on either side")]
    WhichWing,
    /// A move in words names no destination, and the piece could go to either of these.
    #[error("that could be a move to {0} or to {1}")]
    WhichSquare(Square, Square),
    /// A capture in words, such as `take the queen`, fits no legal move.
    #[error("no legal move makes that capture")]
    NoSuchCapture,
}

impl Refusal for ActionError {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Move(MoveError::Unreadable) => RefusalKind::Unreadable,
            Self::GameOver => RefusalKind::GameOver,
            _ => RefusalKind::Illegal,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Move(error) => error.reason(),
            Self::NothingToCapture(_) => "nothing_to_capture",
            Self::WhichWing => "which_wing",
            Self::WhichSquare(..) => "which_square",
            Self::NoSuchCapture => "no_such_capture",
            Self::NothingToClaim => "nothing_to_claim",
            Self::AlreadyOffered => "already_offered",
            Self::TooEarlyToAgree => "too_early_to_agree",
            Self::NotYourTurn => "not_your_turn",
            Self::GameOver => "game_over",
        }
    }
}
