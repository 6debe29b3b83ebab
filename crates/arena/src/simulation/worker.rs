use std::ops::Range;

use common::{Game, Outcome, Seat};

use super::plan::{Simulation, SimulationError};
use crate::{Lineup, Match, summary::Tally};

/// One finished game of a [`Simulation`].
#[derive(Debug)]
pub struct Finished<'a, G: Game> {
    index: u64,
    shift: usize,
    played: &'a Match<G>,
    outcome: &'a Outcome,
}

impl<G: Game> Finished<'_, G> {
    /// The game's index in the whole run.
    pub fn index(&self) -> u64 {
        self.index
    }

    /// The match, with its seed and its history.
    pub fn played(&self) -> &Match<G> {
        self.played
    }

    /// How it ended.
    pub fn outcome(&self) -> &Outcome {
        self.outcome
    }

    /// Which entrant sat in `seat`, by their order in the simulation.
    #[inline]
    pub fn entrant_in(&self, seat: Seat) -> usize {
        match seat.index().checked_sub(self.shift) {
            Some(entrant) => entrant,
            None => seat.index() + self.played.game().seats() - self.shift,
        }
    }
}

/// What a thread keeps from one batch of games to the next, outside programs above all.
pub(super) struct Worker<G: Game> {
    played: Match<G>,
    lineup: Lineup<G>,
    shift: usize,
}

/// Consecutive games, tallied.
pub(super) struct Batch<T> {
    pub tally: Tally,
    pub reports: Vec<T>,
}

impl<G: Game> Worker<G> {
    pub fn new(plan: &Simulation<G>) -> Result<Self, SimulationError<G::ConfigError>> {
        let played = Match::new(plan.config.clone(), plan.seed).map_err(SimulationError::Config)?;
        Ok(Self { played, lineup: Lineup::new(plan.entrants.iter().map(Some)), shift: 0 })
    }

    /// Plays `games`, or as many of them as `go_on` allows.
    pub fn play<T>(
        &mut self,
        plan: &Simulation<G>,
        games: Range<u64>,
        report: impl Fn(&Finished<'_, G>) -> T,
        go_on: impl Fn() -> bool,
    ) -> Result<Batch<T>, SimulationError<G::ConfigError>> {
        let mut batch = Batch { tally: Tally::new(plan.entrants.len()), reports: Vec::new() };
        for index in games.take_while(|_| go_on()) {
            self.reseat(plan.shift(index), plan.entrants.len());
            plan.start(&mut self.played, index)?;
            self.lineup.play_while(&mut self.played, &go_on);
            let Some(outcome) = self.played.outcome() else { break };
            let game =
                Finished { index, shift: self.shift, played: &self.played, outcome: &outcome };
            let actions = self.played.history().len() as u64;
            batch.tally.count(index, actions, &outcome, |seat| game.entrant_in(seat));
            if let Some((seat, _)) = self.played.forfeited() {
                batch.tally.count_forfeit(game.entrant_in(seat));
            }
            batch.reports.push(report(&game));
        }
        Ok(batch)
    }

    #[inline]
    fn reseat(&mut self, shift: usize, seats: usize) {
        if shift != self.shift {
            self.lineup.shift((shift + seats - self.shift) % seats);
            self.shift = shift;
        }
    }
}
