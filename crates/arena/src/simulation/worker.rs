use std::{cell::OnceCell, ops::Range};

use common::{Game, Outcome, Seed, Turn, View};

use super::{
    finished::Finished,
    plan::{Simulation, SimulationError},
};
use crate::{Lineup, Match, summary::Tally};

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
        let (seats, is_all_random) = (plan.entrants.len(), plan.is_all_random());
        let mut batch = Batch { tally: Tally::new(seats), reports: Vec::new() };
        for index in games.take_while(|_| go_on()) {
            let (seed, shift) = (plan.seed.derive(index), plan.shift(index));
            let quick = is_all_random.then(|| play_randomly::<G>(&plan.config, seed, seats));
            let (actions, outcome, kept) = match quick.flatten() {
                Some((actions, outcome)) => (actions, outcome, None),
                None => {
                    plan.start(&mut self.played, index)?;
                    self.reseat(shift, seats);
                    self.lineup.play_while(&mut self.played, &go_on);
                    let Some(outcome) = self.played.outcome() else { break };
                    (self.played.history().len() as u64, outcome, Some(&self.played))
                }
            };
            let replayed = OnceCell::new();
            let game = Finished { plan, index, shift, actions, outcome, kept, replayed };
            batch.tally.count(index, actions, &game.outcome, |seat| game.entrant_in(seat));
            if let Some((seat, _)) = game.forfeited() {
                batch.tally.count_forfeit(game.entrant_in(seat));
            }
            batch.reports.push(report(&game));
        }
        Ok(batch)
    }

    fn reseat(&mut self, shift: usize, seats: usize) {
        if shift != self.shift {
            self.lineup.shift((shift + seats - self.shift) % seats);
            self.shift = shift;
        }
    }
}

/// Plays what a lineup of random bots would, and returns the number of actions and the outcome.
/// With no history and no indirect call, the game can stay in registers.
///
/// `None` leaves the game to a lineup: it has a race, or a fault that needs a name.
#[inline(never)]
fn play_randomly<G: Game>(config: &G::Config, seed: Seed, seats: usize) -> Option<(u64, Outcome)> {
    let mut game = G::new(config, seed).ok().filter(|game| game.seats() == seats)?;
    let mut ply = 0;
    while let Turn::Seat(seat) = game.turn() {
        let action = game.view(seat).random_action(&mut seed.bot(seat, ply))?;
        game.apply(seat, action).ok()?;
        ply += 1;
    }
    Some((ply, game.outcome()?))
}
