//! Whether a difference between groups of a player's games is more than chance.
//!
//! The moves of one game are not independent, so both tests count games.

/// A difference counts only beyond this many standard errors. A report makes a dozen comparisons,
/// so the usual limit of two would find a weakness in every fourth player who has none.
const STANDARD_ERRORS: f64 = 3.0;
/// The fewest games in a group and outside it. With fewer, the normal approximation is poor.
const FEWEST_GAMES: usize = 10;

/// Whether a group of `count` games with this `mean` score does worse than the rest of `all`.
pub(super) fn scores_less(all: &[f64], count: usize, mean: f64) -> bool {
    if count < FEWEST_GAMES || all.len() < count + FEWEST_GAMES {
        return false;
    }
    let (games, count) = (all.len() as f64, count as f64);
    let overall = all.iter().sum::<f64>() / games;
    let variance =
        all.iter().map(|it| (it - overall) * (it - overall)).sum::<f64>() / (games - 1.0);
    // The standard error of the mean of `count` games picked at random from `all`.
    let error = libm::sqrt(variance * (1.0 / count - 1.0 / games));
    overall - mean > STANDARD_ERRORS * error + f64::EPSILON
}

/// Whether a group of moves has more than its share of each game's errors. For each move of a
/// game, the pair says whether it is in the group and whether it is an error.
pub(super) fn errs_more(games: impl Iterator<Item = Vec<(bool, bool)>>) -> bool {
    let (mut sum, mut squares) = (0.0, 0.0);
    for moves in games.filter(|moves| !moves.is_empty()) {
        let count =
            |is_counted: fn(&&(bool, bool)) -> bool| moves.iter().filter(is_counted).count() as f64;
        let expected = count(|it| it.0) * count(|it| it.1) / moves.len() as f64;
        let excess = count(|it| it.0 && it.1) - expected;
        sum += excess;
        squares += excess * excess;
    }
    // No check of `FEWEST_GAMES` is needed: with n games the sum is at most √n times the root of
    // `squares`, so it cannot exceed three times that root in fewer than ten games.
    sum > STANDARD_ERRORS * libm::sqrt(squares) + 1e-9
}

#[cfg(test)]
mod tests {
    use common::{Rng, Seed};

    use super::*;

    /// The share of 2,000 players for whom `finds` finds a weakness.
    fn share_found(finds: impl Fn(&mut Rng) -> bool) -> f64 {
        let mut rng = Seed::new(1).chance();
        (0..2000).filter(|_| finds(&mut rng)).count() as f64 / 2000.0
    }

    fn happens(rng: &mut Rng, percent: u32) -> bool {
        rng.below(100) < percent
    }

    #[test]
    fn a_lower_score_is_found_only_where_there_is_one() {
        let found = |percent| {
            share_found(|rng| {
                let wins = |game| f64::from(happens(rng, if game < 30 { percent } else { 50 }));
                let all: Vec<_> = (0..200).map(wins).collect();
                scores_less(&all, 30, all[..30].iter().sum::<f64>() / 30.0)
            })
        };
        assert!(found(50) < 0.005 && found(10) > 0.8, "{} {}", found(50), found(10));
        assert!(!scores_less(&[[0.0; 9], [1.0; 9], [1.0; 9]].concat(), 9, 0.0));
    }

    #[test]
    fn more_errors_are_found_only_where_there_are_more() {
        let found = |times| {
            share_found(|rng| {
                errs_more((0..50).map(|_| {
                    // Some games are far worse than others, which must not pass for a trend.
                    let percent = 1 + rng.below(20);
                    let is_error =
                        |is_late| happens(rng, if is_late { times * percent } else { percent });
                    let late = (0..40).map(|number| number >= 30);
                    late.clone().zip(late.map(is_error)).collect()
                }))
            })
        };
        assert!(found(1) < 0.005 && found(3) > 0.95, "{} {}", found(1), found(3));
        assert!(!errs_more((0..9).map(|_| vec![(true, true), (false, false)])));
    }
}
