//! First impressions: the stones worth trying, and how likely an expert is to play each.

use alloc::vec::Vec;

use common::Rng;

use super::network::Guess;
use crate::go::{Board, Color, Point};

/// The share of the priors that is spread evenly, so that the search can find what the network
/// cannot see.
const EVEN_SHARE: f32 = 0.03;
/// A careless player still chooses among so many of the likeliest moves.
const PLAUSIBLE: usize = 12;

/// The stones that `mover` might play, the likeliest first. Their priors add up to 1.
pub(super) fn stones(
    board: &Board,
    mover: Color,
    guess: &Guess,
    allows: impl Fn(Point) -> bool,
) -> Vec<(Point, f32)> {
    // A true eye is filled only to connect a chain that is in atari.
    let connects =
        |point| !board.sides_in_atari(mover, point).is_empty() && board.check(mover, point).is_ok();
    let open = board.grid().empty_points();
    let open = open.filter(|&at| (board.is_sensible(mover, at) || connects(at)) && allows(at));
    let mut stones: Vec<_> = open.map(|point| (point, guess.moves[point])).collect();
    sort(&mut stones);
    let best = stones.first().map_or(0.0, |&(_, logit)| logit);
    stones.iter_mut().for_each(|(_, weight)| *weight = libm::expf(*weight - best));
    normalise(&mut stones, EVEN_SHARE);
    stones
}

/// Makes the stones on such points far less likely.
pub(super) fn discourage(stones: &mut [(Point, f32)], is_idle: impl Fn(Point) -> bool) {
    stones.iter_mut().filter(|stone| is_idle(stone.0)).for_each(|(_, prior)| *prior *= 0.01);
    sort(stones);
    normalise(stones, 0.0);
}

/// Shakes up the likeliest stones, so that the first is one drawn at this `temperature`: at 1 as
/// often as experts play it, and at more, more evenly.
pub(super) fn blur(stones: &mut [(Point, f32)], temperature: f32, rng: &mut Rng) {
    for (_, prior) in stones.iter_mut().take(PLAUSIBLE) {
        // Dividing by a power of an exponential draw adds Gumbel noise to the logarithm.
        let draw = -libm::logf(1.0 - rng.fraction() as f32).clamp(-20.0, -1e-4);
        *prior *= libm::powf(20.0 / draw, temperature);
    }
    sort(stones);
    normalise(stones, 0.0);
}

fn sort(stones: &mut [(Point, f32)]) {
    stones.sort_unstable_by(|one, other| other.1.total_cmp(&one.1).then(one.0.cmp(&other.0)));
}

fn normalise(stones: &mut [(Point, f32)], even_share: f32) {
    let (total, even) =
        (stones.iter().map(|stone| stone.1).sum::<f32>(), even_share / stones.len() as f32);
    stones.iter_mut().for_each(|(_, weight)| *weight = (1.0 - even_share) * *weight / total + even);
}
