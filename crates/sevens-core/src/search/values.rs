//! The value of every action: the share of the match that it wins in the guessed deals.

use alloc::vec::Vec;

use common::{ActionValue, ActionValues, Rng, Seed};

use super::{
    belief::Belief,
    playout::{Stakes, play_out},
};
use crate::{action::Action, view::View};

/// The guesses of one walk resemble one another, so the error is judged from this many separate walks.
const WALKS: u64 = 16;

/// What came of one action.
#[derive(Clone, Copy, Default)]
struct Sums {
    /// Of each walk's mean share, and of its square.
    share: f64,
    squares: f64,
    points: f64,
}

/// Plays each of `actions` out about `playouts` times, on the same deals and with the same luck.
pub(super) fn weigh(
    view: View<'_>,
    actions: &[Action],
    playouts: u64,
    rng: &mut Rng,
) -> ActionValues<Action> {
    let (stakes, guesses) = (Stakes::new(view), playouts.div_ceil(WALKS).max(1));
    let mut sums = alloc::vec![Sums::default(); actions.len()];
    for _ in 0..WALKS {
        let mut belief = Belief::new(view, rng);
        let mut shares = alloc::vec![0.0; actions.len()];
        for _ in 0..guesses {
            let (deal, styles) = belief.guess(rng);
            let luck = Seed::new(rng.next_u64()).chance();
            for ((&action, share), sums) in actions.iter().zip(&mut shares).zip(&mut sums) {
                let end = play_out(deal, view.seat(), action, &styles, &mut luck.clone());
                *share += stakes.share_of_match(&end);
                sums.points += f64::from(end.points(view.seat()));
            }
        }
        for (share, sums) in shares.into_iter().zip(&mut sums) {
            let mean = share / guesses as f64;
            sums.share += mean;
            sums.squares += mean * mean;
        }
    }

    // Where the shares are equal, as in a deal that is surely won or lost, fewer points come first.
    let mut weighed: Vec<_> = actions.iter().zip(sums).collect();
    weighed.sort_by(|(_, one), (_, other)| one.points.total_cmp(&other.points));
    let walks = WALKS as f64;
    let value = |(&action, sums): (&Action, Sums)| {
        let mean = sums.share / walks;
        let variance = (sums.squares / walks - mean * mean).max(0.0);
        ActionValue::new(action, mean)
            .with_error(libm::sqrt(variance / (walks - 1.0)))
            .with_score(sums.points / (walks * guesses as f64))
    };
    weighed.into_iter().map(value).collect()
}
