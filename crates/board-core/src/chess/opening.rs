//! **Stability:** the opening that a stream gives is frozen.

use alloc::vec::Vec;

use common::{Game, Rng, Turn};

use super::{
    game::{Action, ChessGame},
    moves::Move,
    position::Position,
};

/// Up to `plies` random moves from here, to start a game between bots that have no chance in them.
///
/// Where it can, a side makes a quiet move that gives nothing away, so the position stays level.
/// The game is never over after them.
pub fn seeded_opening(game: &ChessGame, plies: usize, rng: &mut Rng) -> Vec<Action> {
    let (mut game, mut opening) = (game.clone(), Vec::new());
    while let (Turn::Seat(seat), true) = (game.turn(), opening.len() < plies) {
        let position = *game.position();
        let mut moves: Vec<_> = position.legal_moves().into_iter().collect();
        moves.sort_unstable();
        rng.shuffle(&mut moves);
        let quiet = moves.iter().find(|&&mv| is_quiet(&position, mv));
        let Some(&mv) = quiet.or(moves.first()) else { break };
        if game.apply(seat, Action::Move(mv)).is_err() || game.turn() == Turn::Over {
            break;
        }
        opening.push(Action::Move(mv));
    }
    opening
}

/// The move takes nothing, keeps the king at home, and allows neither a capture nor mate.
fn is_quiet(position: &Position, mv: Move) -> bool {
    let is_king = mv.from() == position.king(position.turn());
    let next = after(position, mv);
    let punishes =
        |reply| next.captures(reply).is_some() || after(&next, reply).legal_moves().is_empty();
    !is_king
        && position.captures(mv).is_none()
        && !next.is_check()
        && !next.legal_moves().into_iter().any(punishes)
}

fn after(position: &Position, mv: Move) -> Position {
    let mut next = *position;
    next.make(mv);
    next
}
