//! The moves that are worth trying, and how likely each is to be the best before any search.

use alloc::vec::Vec;

use common::Rng;

use super::network::Guess;
use crate::go::{Board, Color, Move, Point};

/// The share of the priors that is spread evenly, so that the search can find what the network
/// cannot see.
const EVEN_SHARE: f32 = 0.03;
/// A careless player still chooses among so many of the likeliest moves.
const PLAUSIBLE: usize = 12;

/// The pass and the stones that `mover` might play, the likeliest first. The priors add up to 1.
pub(super) fn moves(
    board: &Board,
    mover: Color,
    guess: &Guess,
    allows: impl Fn(Point) -> bool,
) -> Vec<(Move, f32)> {
    // A true eye is filled only to connect a chain that is in atari.
    let connects =
        |point| !board.sides_in_atari(mover, point).is_empty() && board.check(mover, point).is_ok();
    let open = board.grid().empty_points();
    let open = open.filter(|&at| (board.is_sensible(mover, at) || connects(at)) && allows(at));
    let stones = open.map(|point| (Move::Play(point), guess.moves[point]));
    let mut moves: Vec<_> = stones.chain([(Move::Pass, guess.pass)]).collect();
    sort(&mut moves);
    let best = moves[0].1;
    moves.iter_mut().for_each(|(_, weight)| *weight = libm::expf(*weight - best));
    normalise(&mut moves, EVEN_SHARE);
    moves
}

/// Gives each move the weight that `change` makes of its prior.
pub(super) fn reweigh(moves: &mut [(Move, f32)], change: impl Fn(Move, f32) -> f32) {
    moves.iter_mut().for_each(|(played, prior)| *prior = change(*played, *prior));
    sort(moves);
    normalise(moves, 0.0);
}

/// Reorders the likeliest moves at random. At a `temperature` of 1 a move comes first as often as
/// its prior says. A higher temperature makes the moves more equally likely.
pub(super) fn blur(moves: &mut [(Move, f32)], temperature: f32, rng: &mut Rng) {
    for (_, prior) in moves.iter_mut().take(PLAUSIBLE) {
        // Dividing by a power of an exponential draw adds Gumbel noise to the logarithm.
        let draw = -libm::logf(1.0 - rng.fraction() as f32).clamp(-20.0, -1e-4);
        *prior *= libm::powf(20.0 / draw, temperature);
    }
    sort(moves);
    normalise(moves, 0.0);
}

fn sort(moves: &mut [(Move, f32)]) {
    moves.sort_unstable_by(|one, other| {
        other.1.total_cmp(&one.1).then_with(|| one.0.point().cmp(&other.0.point()))
    });
}

fn normalise(moves: &mut [(Move, f32)], even_share: f32) {
    let (total, even) = (moves.iter().map(|it| it.1).sum::<f32>(), even_share / moves.len() as f32);
    moves.iter_mut().for_each(|(_, weight)| *weight = (1.0 - even_share) * *weight / total + even);
}
