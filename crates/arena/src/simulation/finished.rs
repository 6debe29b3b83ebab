use std::cell::OnceCell;

use common::{Game, Outcome, Seat, Seed};

use super::plan::Simulation;
use crate::{fingerprint::Fingerprint, forfeit::Forfeit, lineup::Lineup, matches::Match};

/// One finished game of a [`Simulation`].
#[derive(Debug)]
pub struct Finished<'a, G: Game> {
    pub(super) plan: &'a Simulation<G>,
    pub(super) index: u64,
    pub(super) shift: usize,
    pub(super) start: Fingerprint,
    pub(super) actions: u64,
    pub(super) outcome: Outcome,
    /// `None` for a game of random players, which keeps no history.
    pub(super) kept: Option<&'a Match<G>>,
    pub(super) replayed: OnceCell<Box<Match<G>>>,
}

impl<G: Game> Finished<'_, G> {
    /// The game's index in the whole run.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The game's own seed.
    pub fn seed(&self) -> Seed {
        self.plan.setup.seed.derive(self.index)
    }

    /// How many actions it took.
    pub fn actions(&self) -> u64 {
        self.actions
    }

    /// How it ended.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Who forfeited, and why.
    #[inline]
    pub fn forfeited(&self) -> Option<(Seat, &Forfeit)> {
        self.kept?.forfeited()
    }

    /// The match, with its history. A game of random players is played again to get it.
    ///
    /// # Panics
    /// If the game is more than its config, seed and actions, which its contract forbids.
    pub fn played(&self) -> &Match<G> {
        self.kept.unwrap_or_else(|| {
            self.replayed.get_or_init(|| {
                let start = Match::new(self.plan.setup.config.clone(), self.seed());
                let mut played = start.expect("the game started once already");
                Lineup::new(self.plan.entrants.iter().map(Some)).play_on(&mut played);
                Box::new(played)
            })
        })
    }

    /// A hash of the opening, the actions and the scores. Identical games have the same hash.
    pub fn fingerprint(&self) -> u64 {
        self.start.game(self.played()).finish()
    }

    /// Which entrant sat in `seat`, by their order in the simulation.
    #[inline]
    pub fn entrant_in(&self, seat: Seat) -> usize {
        match seat.index().checked_sub(self.shift) {
            Some(entrant) => entrant,
            None => seat.index() + self.plan.entrants.len() - self.shift,
        }
    }
}
