use std::{fmt::Display, ops::RangeInclusive};

use common::Game;

use crate::{
    comparison::{
        plan::Comparison,
        sequential::{Hypothesis, Sprt},
        summary::ComparisonSummary,
    },
    simulation::plan::Simulation,
    summary::totals::Summary,
};

/// Asserts that the first player of `comparison` is better than the second, and plays only as
/// many pairs as that takes.
///
/// `elo_or_percentage_points` is the smallest advantage that matters: in Elo in a game of two
/// seats, and otherwise in percentage points of share, so 5.0 means 30% against 25%. If the first
/// player is better by that much, the assertion fails with a chance of at most `false_alarm`. If
/// that player is no better, the assertion passes with a chance of at most `false_alarm`.
///
/// # Panics
/// If the first player is not shown to be better, or the comparison cannot run.
#[track_caller]
pub fn assert_beats<G: Game>(
    comparison: Comparison<G>,
    elo_or_percentage_points: f64,
    false_alarm: f64,
) -> ComparisonSummary {
    let margin = elo_or_percentage_points;
    let sprt = or_fail(Sprt::new(0.0, margin).and_then(|sprt| sprt.with_error_rate(false_alarm)));
    let summary = or_fail(comparison.with_sprt(sprt).run());
    let finding = match summary.sprt().and_then(|status| status.accepted) {
        Some(Hypothesis::High) => return summary,
        Some(Hypothesis::Low) => "its edge is less than the margin".to_owned(),
        None if summary.is_repeating() => "the games are copies, so give it openings".to_owned(),
        None => "it takes more pairs to tell".to_owned(),
    };
    let unit = if summary.seats() == 2 { "Elo" } else { "percentage points (5 would be 5%)" };
    let [first, second] = [0, 1].map(|player| summary.players().swap_remove(player));
    panic!(
        "{} was not shown to beat {}: {finding}. The margin is {margin} {unit}. Their shares \
         are {:.1}% and {:.1}% after {} pairs from seed {}",
        first.name,
        second.name,
        100.0 * first.share,
        100.0 * second.share,
        summary.pairs(),
        summary.seed(),
    );
}

/// Asserts that the true win share of entrant number `player`, from 0, lies in `range`.
///
/// If it does, the assertion fails with a chance of `false_alarm` at most, by Chernoff's bound.
/// So that it cannot pass for want of evidence, there must be games enough to notice a share that
/// misses the range by the range's own width.
///
/// # Panics
/// If the share is out of range, the games are too few, or the simulation cannot run.
#[track_caller]
pub fn assert_share<G: Game>(
    simulation: &Simulation<G>,
    player: usize,
    range: RangeInclusive<f64>,
    false_alarm: f64,
) -> Summary {
    let (low, high) = (*range.start(), *range.end());
    assert!(0.0 <= low && low < high && high <= 1.0, "{range:?} is not a range of shares");
    assert!(0.0 < false_alarm && false_alarm < 1.0, "{false_alarm} is not a chance");
    let summary = or_fail(simulation.run());
    let standing = or_fail(summary.players().get(player).copied().ok_or("no such player"));
    let (name, share, games) = (standing.name(), standing.win_share(), summary.games() as f64);
    let limit = libm::log(2.0 / false_alarm);

    let misses = [(low - (high - low), low), (high + (high - low), high)];
    let misses = misses.into_iter().filter(|&(_, edge)| 0.0 < edge && edge < 1.0);
    let needed = misses.map(|(miss, edge)| limit / divergence(miss.clamp(0.0, 1.0), edge));
    let needed = needed.fold(1.0, f64::max).ceil();
    assert!(games >= needed, "{games} games are too few to test {range:?}: it takes {needed}");
    assert!(
        games * divergence(share, share.clamp(low, high)) <= limit,
        "{name} has a share of {share:.4} in {games} games from seed {}, which is not in {range:?}",
        summary.seed(),
    );
    summary
}

/// The Kullback–Leibler divergence of a coin with the chance `seen` from one with `truth`.
fn divergence(seen: f64, truth: f64) -> f64 {
    let term = |p: f64, q: f64| if p == 0.0 { 0.0 } else { p * libm::log(p / q) };
    term(seen, truth) + term(1.0 - seen, 1.0 - truth)
}

#[track_caller]
pub(super) fn or_fail<T>(result: Result<T, impl Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("the test cannot run: {error}"),
    }
}
