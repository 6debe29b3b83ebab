//! Tries each action on many guessed deals, and keeps the best.

use alloc::vec::Vec;

use common::{Rng, Seed};

use super::{
    belief::Belief,
    playout::{Payoff, Stakes, play_out},
};
use crate::{Action, View};

/// An action, and the sum of what came of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub action: Action,
    playouts: u64,
    sum: Payoff,
}

impl Trial {
    fn add(&mut self, payoff: Payoff) {
        self.playouts += 1;
        self.sum.worth += payoff.worth;
        self.sum.win += payoff.win;
        self.sum.points += payoff.points;
    }

    pub fn mean(&self) -> Payoff {
        let count = self.playouts as f64;
        Payoff {
            worth: self.sum.worth / count,
            win: self.sum.win / count,
            points: self.sum.points / count,
        }
    }
}

/// The best of `actions` by sequential halving: each round spends an equal share of the playouts,
/// and drops the worse half. All the actions of a round meet the same deals and the same luck.
pub(super) fn best(
    view: View<'_>,
    actions: Vec<Action>,
    playouts: u64,
    rng: &mut Rng,
) -> Option<Trial> {
    let new = |action| Trial { action, playouts: 0, sum: Payoff::default() };
    let mut trials: Vec<Trial> = actions.into_iter().map(new).collect();
    let (mut belief, stakes) = (Belief::new(view, rng), Stakes::new(view));

    let rounds = u64::from(trials.len().next_power_of_two().ilog2().max(1));
    for _ in 0..rounds {
        let guesses = (playouts / rounds).checked_div(trials.len() as u64)?.max(1);
        for _ in 0..guesses {
            let (deal, styles) = belief.guess(rng);
            let luck = Seed::new(rng.next_u64()).chance();
            for trial in &mut trials {
                let end = play_out(deal, view.seat(), trial.action, &styles, &mut luck.clone());
                trial.add(stakes.payoff(&end));
            }
        }
        trials.sort_by(|a, b| b.sum.worth.total_cmp(&a.sum.worth));
        trials.truncate(trials.len().div_ceil(2));
    }
    trials.first().copied()
}
