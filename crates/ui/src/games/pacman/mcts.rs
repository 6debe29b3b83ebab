//! `bot:mcts` for Pac-Man. Random playouts never win, so they are valued by score and health.

use arena::{Entrant, Mcts};
use common::{Game, Seat};
use pacman_core::PacmanGame;

/// The length of a playout in ticks. Longer playouts only wander into ghosts.
const PLAYOUT_TICKS: usize = 10;
/// What a point of health is worth in points of score.
const PER_HEALTH: f64 = 10.0;
/// The points that map to a value of ½. The search needs only that more points give more value.
const SCALE: f64 = 100_000.0;

pub fn entrant(name: String, search: Mcts) -> Entrant<PacmanGame> {
    Entrant::bot(name, search.with_playout_limit(PLAYOUT_TICKS).with_leaf_value(value))
}

fn value(game: &PacmanGame, seat: Seat) -> f64 {
    let view = game.view(seat);
    let points = view.score() as f64 + PER_HEALTH * f64::from(view.health());
    points / (points + SCALE)
}
