//! A player's accuracy, by the method that Lichess publishes at <https://lichess.org/page/accuracy>.

use common::{Grade, Seat};

use super::judgement::Judgement;

/// The chance of winning at a lead of 1,000 centipawns. Higher chances are clamped to it.
const CERTAIN: f64 = 0.975_447;
/// With fewer moves than this, a figure would say nothing about the player.
const FEWEST_MOVES: usize = 3;

/// A move's accuracy, from 0 to 100.
pub(super) fn of_move<A, F>(judged: &Judgement<A, F>) -> f64 {
    // An error counts as a minimum loss, since in a decided game it hardly changes the chance.
    let least_loss = match judged.grade() {
        Grade::Good => 0.0,
        Grade::Inaccuracy => 5.0,
        Grade::Mistake => 10.0,
        Grade::Blunder => 15.0,
    };
    let loss = (percent(judged.before()) - percent(judged.after())).max(least_loss);
    // Lichess adds one for the uncertainty of the analysis.
    (103.1668 * libm::exp(-0.04354 * loss) - 3.1669 + 1.0).clamp(0.0, 100.0)
}

/// A seat's accuracy: the average of two means of its moves' accuracies. One is harmonic, so a
/// single blunder pulls it down. The other weights each move by how much the chances swing near it.
pub(super) fn of_player<A, F>(moves: &[Judgement<A, F>], seat: Seat) -> Option<f64> {
    let for_seat = |judged: &Judgement<A, F>, chance: f64| {
        percent(if judged.seat() == seat { chance } else { 1.0 - chance })
    };
    let start = moves.first().map(|first| for_seat(first, first.before()));
    let later = moves.iter().map(|judged| for_seat(judged, judged.after()));
    let course: Vec<f64> = start.into_iter().chain(later).collect();
    let window = (moves.len() / 10).clamp(2, 8);

    let own = moves.iter().enumerate().filter(|(_, judged)| judged.seat() == seat);
    let weighed: Vec<(f64, f64)> = own
        .map(|(at, judged)| {
            // The window ends with the position after the move, once there are enough before it.
            let around = &course[(at + 2).saturating_sub(window)..][..window];
            (of_move(judged), standard_deviation(around).clamp(0.5, 12.0))
        })
        .collect();
    let sum = |term: fn(f64, f64) -> f64| weighed.iter().map(|&(a, w)| term(a, w)).sum::<f64>();
    let weighted = sum(|accuracy, weight| accuracy * weight) / sum(|_, weight| weight);
    let harmonic = weighed.len() as f64 / sum(|accuracy, _| 1.0 / accuracy.max(1.0));
    (weighed.len() >= FEWEST_MOVES).then(|| f64::midpoint(weighted, harmonic).min(100.0))
}

fn percent(chance: f64) -> f64 {
    100.0 * chance.clamp(1.0 - CERTAIN, CERTAIN)
}

fn standard_deviation(values: &[f64]) -> f64 {
    let mean = values.iter().sum::<f64>() / values.len() as f64;
    let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
    libm::sqrt(squares / values.len() as f64)
}
