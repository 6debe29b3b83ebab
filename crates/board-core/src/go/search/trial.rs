//! Life and death of a group that is too open to read out, by a search for its stones alone.

use common::Seed;

use super::{
    network::{Network, planes::History},
    priors,
    tree::{Goal, Tree},
};
use crate::go::{Board, Color, Position, RuleSet, Step, point_set::PointSet};

/// For each side as the first to move.
const PLAYOUTS: u32 = 1_000;

/// How often `stones` of `color` stay on the board under good play, with each side moving first.
pub(super) fn survival(board: &Board, color: Color, stones: PointSet) -> f32 {
    let mut position = Position::new(board.size(), RuleSet::Japanese);
    for point in board.size().points() {
        // Every point is on the board.
        _ = position.force(Step::Setup(point, board.stone_at(point)));
    }
    let chances = [color, color.opponent()].map(|mover| {
        position.give_turn(mover);
        first_movers_chance(&position, stones)
    });
    0.5 * (chances[0] + 1.0 - chances[1])
}

fn first_movers_chance(position: &Position, stones: PointSet) -> f32 {
    let (board, mover) = (position.board(), position.turn());
    let mut network = Network::new(board);
    let guess = network.guess(board, mover, History::default(), 1);
    let moves = priors::stones(board, mover, &guess, |_| true);
    let mut tree = Tree::new(position, network, &moves, Goal::Points(stones));
    let mut rng = Seed::new(0).chance();
    (0..PLAYOUTS).for_each(|_| tree.play_one(None, &mut rng));
    tree.branches().max_by_key(|branch| branch.games).map_or(0.5, |best| best.win_rate as f32)
}
