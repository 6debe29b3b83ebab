//! **Stability:** the opening that a stream gives is frozen.

use alloc::vec::Vec;

use common::{Game, Rng, Turn};

use super::{
    game::{Action, ChessGame},
    moves::Move,
    position::Position,
};

/// How often a line is drawn again because it left a side with no quiet move.
const TRIES: usize = 20;

/// Up to `plies` random moves from here, to start a game between bots that would repeat one.
///
/// If it can be done, every move is a quiet one that gives nothing away, so the position stays
/// level. The game is never over after them.
pub fn seeded_opening(game: &ChessGame, plies: usize, rng: &mut Rng) -> Vec<Action> {
    let quiet = (0..TRIES).find_map(|_| draw(game, plies, rng, false));
    quiet.or_else(|| draw(game, plies, rng, true)).unwrap_or_default()
}

/// A side with no quiet move makes any other if `is_lenient`, and else there is no opening.
fn draw(game: &ChessGame, plies: usize, rng: &mut Rng, is_lenient: bool) -> Option<Vec<Action>> {
    let (mut game, mut opening) = (game.clone(), Vec::new());
    while let (Turn::Seat(seat), true) = (game.turn(), opening.len() < plies) {
        let position = *game.position();
        let mut moves: Vec<_> = position.legal_moves().into_iter().collect();
        moves.sort_unstable();
        rng.shuffle(&mut moves);
        let quiet = moves.iter().find(|&&mv| is_quiet(&position, mv));
        let action = Action::Move(*quiet.or(moves.first().filter(|_| is_lenient))?);
        if game.apply(seat, action).is_err() || game.turn() == Turn::Over {
            break;
        }
        opening.push(action);
    }
    Some(opening)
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
