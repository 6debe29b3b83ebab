//! Why a move was refused, in the terms of the rules.

use board_core::chess::{ActionError, MoveError, Position};

use super::wording;
use crate::{say, text::Prefs};

pub(super) fn explain(prefs: &Prefs, position: &Position, error: ActionError) -> String {
    match error {
        ActionError::Move(MoveError::Unreadable) => say!(prefs, "chess-unreadable"),
        ActionError::Move(error) => {
            let law = say!(prefs, "chess-illegal", cause = wording::move_error(prefs, error));
            prefs.paragraph([law].into_iter().chain(detail(prefs, position, error)))
        }
        ActionError::NothingToCapture(square) => {
            say!(prefs, "chess-nothing-to-capture", square)
        }
        ActionError::NoSuchCapture => say!(prefs, "chess-no-such-capture"),
        ActionError::WhichWing => say!(prefs, "chess-which-wing"),
        ActionError::WhichSquare(one, other) => {
            say!(prefs, "chess-which-square", one, other)
        }
        ActionError::NothingToClaim => say!(prefs, "chess-nothing-to-claim"),
        ActionError::AlreadyOffered => say!(prefs, "chess-already-offered"),
        ActionError::TooEarlyToAgree => say!(prefs, "chess-too-early"),
        _ => say!(prefs, "chess-not-your-turn"),
    }
}

/// A second sentence for a refusal: how the piece may move, or which piece prevents the move.
fn detail(prefs: &Prefs, position: &Position, error: MoveError) -> Option<String> {
    if let MoveError::OutOfReach(role, _) = error {
        return Some(say!(prefs, format!("chess-way-{role}")));
    }
    let square = position.culprit(error)?;
    let piece = wording::piece(prefs, position.board().piece_at(square)?);
    let id = match error {
        MoveError::Blocked(..) => "chess-culprit-blocks",
        MoveError::Pinned(_) => "chess-culprit-pins",
        _ if position.checkers().contains(square) => "chess-culprit-checks",
        _ => "chess-culprit-attacks",
    };
    Some(say!(prefs, id, piece, square))
}
