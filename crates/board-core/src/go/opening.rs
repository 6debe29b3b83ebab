//! **Stability:** the opening that a stream gives is frozen.

use alloc::vec::Vec;

use common::{Game, Rng, Turn};

use super::{
    game::{Action, GoGame},
    point::Point,
    size::Size,
};

/// Up to `plies` random stones from here, to start a game between bots that would repeat one.
///
/// They go where openings are played: on the third line or higher, and on a large board no higher
/// than the fourth. The game is never over after them.
pub fn seeded_opening(game: &GoGame, plies: usize, rng: &mut Rng) -> Vec<Action> {
    let size = game.position().board().size();
    let mut points: Vec<_> = size.points().filter(|&point| suits_an_opening(size, point)).collect();
    rng.shuffle(&mut points);
    let (mut game, mut opening) = (game.clone(), Vec::new());
    for action in points.into_iter().map(Action::Play) {
        let (Turn::Seat(seat), true) = (game.turn(), opening.len() < plies) else { break };
        if game.apply(seat, action.clone()).is_ok() && game.turn() != Turn::Over {
            opening.push(action);
        }
    }
    opening
}

fn suits_an_opening(size: Size, point: Point) -> bool {
    let from_edge = |place: usize, lines: usize| (place + 1).min(lines - place);
    let line = from_edge(point.column(), size.width()).min(from_edge(point.row(), size.height()));
    // A small board has too few points on the third line for many different games.
    match size.width().min(size.height()) {
        ..5 => true,
        5..9 => line >= 2,
        9..13 => line >= 3,
        13.. => (3..=4).contains(&line),
    }
}
