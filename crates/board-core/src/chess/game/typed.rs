//! Actions as people type them.

use alloc::{format, string::String};

use super::action::{Action, ActionError};
use crate::chess::{
    legality::MoveError, moves::Move, piece::Role, position::Position, square::Square,
};
use crate::numbers::name_points;

impl Square {
    /// Reads a square as people type it: `e4`, or its file and rank as numbers from 1, `5 4`.
    pub fn read(typed: &str) -> Option<Self> {
        name_points(typed, Self::new).parse().ok()
    }
}

/// Reads a word such as `resign`, or a move, which may follow `claim`.
pub(super) fn read(position: &Position, text: &str) -> Result<Action, ActionError> {
    let text = name_points(text, Square::new);
    let lower = text.to_lowercase();
    if let Ok(word @ (Action::Claim | Action::Draw | Action::Resign | Action::End)) = lower.parse()
    {
        return Ok(word);
    }
    if lower.starts_with("claim ")
        && let Some((_, mv)) = text.split_once(' ')
    {
        return read_move(position, mv).map(Action::ClaimBy);
    }
    read_move(position, &text).map(Action::Move)
}

/// Reads a move in SAN, or squares after `move` or `capture`.
fn read_move(position: &Position, text: &str) -> Result<Move, ActionError> {
    let (verb, rest) = match text.split_once(' ') {
        Some((verb, rest)) if matches!(&*verb.to_lowercase(), "move" | "capture") => (verb, rest),
        _ => ("", text),
    };
    let mv = read_in_any_case(position, &without_spaces(rest))?;
    if verb.eq_ignore_ascii_case("capture") && position.captures(mv).is_none() {
        return Err(ActionError::NothingToCapture(mv.to()));
    }
    Ok(mv)
}

/// Joins the words of a move: `e7 e8 queen` becomes `e7e8Q`, and `knight f3` becomes `Nf3`.
fn without_spaces(text: &str) -> String {
    let role =
        |word: &str| Role::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(word));
    text.split(' ')
        .map(|word| role(word).map_or(word.into(), |role| String::from(role.letter())))
        .collect()
}

/// Case tells only the b-pawn from the bishop, and is set aside when it names no such piece.
fn read_in_any_case(position: &Position, text: &str) -> Result<Move, MoveError> {
    let lower = text.to_lowercase();
    let Some(rest) = lower.strip_prefix('b') else { return position.parse_san(&lower) };
    let mut readings = [position.parse_san(&lower), position.parse_san(&format!("B{rest}"))];
    if text.starts_with('B') {
        readings.reverse();
    }
    match readings {
        [Err(MoveError::Unreadable), other] => other,
        [Err(MoveError::OutOfReach(..) | MoveError::NoSuchPiece(_)), other @ Ok(_)] => other,
        [Err(MoveError::OutOfReach(Role::Pawn, _)), other @ Err(MoveError::Blocked(..))] => other,
        [as_typed, _] => as_typed,
    }
}
