//! Plays a batch of a simulation's games on one thread.

use std::{
    cell::OnceCell,
    ops::{ControlFlow, Range},
};

use common::{Game, Outcome, Seat, Seed, Turn, View};
use rayon::ThreadPoolBuildError;

use super::{finished::Finished, plan::Simulation};
use crate::{
    fingerprint::Fingerprint,
    lineup::Lineup,
    matches::Match,
    pool::{Job, Progress},
    setup::{RunResult, SimulationError},
    summary::tally::Tally,
};

/// How many seeds are passed to [`Game::random_playouts`] at once.
const SEEDS_AT_ONCE: usize = 256;

/// The job of playing a simulation's games. `report` also says whether a game is the last.
pub(super) struct Games<'a, G: Game, R> {
    pub plan: &'a Simulation<G>,
    pub report: R,
}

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

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { tally: Tally::default(), reports: Vec::new() }
    }
}

impl<G: Game, T: Send, R: Fn(&Finished<'_, G>) -> (T, bool) + Sync> Job for Games<'_, G, R> {
    type Worker = Worker<G>;
    type Batch = Batch<T>;
    type Error = SimulationError<G::ConfigError>;

    fn worker(&self) -> RunResult<Worker<G>, G> {
        let played = self.plan.setup.new_match()?;
        Ok(Worker { played, lineup: Lineup::new(self.plan.entrants.iter().map(Some)), shift: 0 })
    }

    fn work(
        &self,
        worker: &mut Worker<G>,
        mut games: Range<u64>,
        progress: &Progress<'_>,
        batch: &mut Batch<T>,
    ) -> RunResult<ControlFlow<()>, G> {
        let (setup, seats) = (&self.plan.setup, self.plan.entrants.len());
        batch.tally = Tally::new(seats);
        let is_all_random = self.plan.is_all_random() && worker.played.game().seats() == seats;
        if is_all_random && self.play_together(&mut games, progress, batch).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        for index in games {
            if !progress.may_go_on() {
                return Ok(ControlFlow::Break(()));
            }
            progress.begin(index);
            let seed = setup.seed.derive(index);
            let quick = is_all_random.then(|| play_randomly::<G>(&setup.config, seed, seats));
            let game = match quick.flatten() {
                Some((actions, outcome)) => self.finished(index, actions, outcome),
                None => {
                    let start = self.plan.begin(&mut worker.played, index)?;
                    worker.reseat(self.plan.shift(index), seats);
                    let played = &mut worker.played;
                    let outcome =
                        worker
                            .lineup
                            .play_out(played, setup.adjudication.as_ref(), || progress.may_go_on());
                    let unprepared = |(seat, failure): (Seat, _)| {
                        let entrant = (seat.index() + seats - worker.shift) % seats;
                        let name = self.plan.entrants[entrant].name().to_owned();
                        SimulationError::Unprepared(name, failure)
                    };
                    let Some(outcome) = outcome.map_err(unprepared)? else {
                        return Ok(ControlFlow::Break(()));
                    };
                    let mut game = self.finished(index, played.history().len() as u64, outcome);
                    (game.start, game.kept) = (start, Some(&*played));
                    game
                }
            };
            if self.count(&game, batch).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn describe(&self, index: u64) -> String {
        format!("game {index}, whose seed is {}", self.plan.setup.seed.derive(index))
    }

    fn cannot_start(error: ThreadPoolBuildError) -> Self::Error {
        SimulationError::Threads(error.to_string())
    }
}

impl<'a, G: Game, T, R: Fn(&Finished<'_, G>) -> (T, bool)> Games<'a, G, R> {
    /// Plays games from the start of `games` by [`Game::random_playouts`], if the game has that.
    fn play_together(
        &self,
        games: &mut Range<u64>,
        progress: &Progress<'_>,
        batch: &mut Batch<T>,
    ) -> ControlFlow<()> {
        let (setup, mut seeds) = (&self.plan.setup, Vec::with_capacity(SEEDS_AT_ONCE));
        let mut flow = ControlFlow::Continue(());
        while flow.is_continue() && progress.may_go_on() {
            let first = games.start;
            seeds.clear();
            seeds.extend(games.clone().take(SEEDS_AT_ONCE).map(|index| setup.seed.derive(index)));
            G::random_playouts(&setup.config, &seeds, |actions, outcome| {
                if let (Some(index), true) = (games.next(), flow.is_continue()) {
                    progress.begin(index);
                    flow = self.count(&self.finished(index, actions, outcome), batch);
                }
            });
            if games.start == first {
                break;
            }
        }
        flow
    }

    /// A game of which no history was kept.
    #[inline(always)]
    fn finished(&self, index: u64, actions: u64, outcome: Outcome) -> Finished<'a, G> {
        let (plan, shift, start) = (self.plan, self.plan.shift(index), Fingerprint::new());
        Finished {
            plan,
            index,
            shift,
            start,
            actions,
            outcome,
            kept: None,
            replayed: OnceCell::new(),
        }
    }

    #[inline(always)]
    fn count(&self, game: &Finished<'_, G>, batch: &mut Batch<T>) -> ControlFlow<()> {
        let (report, is_last) = (self.report)(game);
        batch.reports.push(report);
        batch.tally.count(game.index, game.actions, &game.outcome, |seat| game.entrant_in(seat));
        if let Some((seat, _)) = game.forfeited() {
            batch.tally.count_forfeit(game.entrant_in(seat));
        }
        if is_last { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl<G: Game> Worker<G> {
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
/// `None` if the game has a race or goes wrong. A lineup then plays it, and reports any fault.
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
