//! Plays a batch of a comparison's seeds on one thread.

use std::ops::{ControlFlow, Range};

use common::{Game, Outcome, Scoring, Seat};
use rayon::ThreadPoolBuildError;

use super::{
    plan::Comparison,
    table::{Fixture, Table},
    tally::{GameResult, WIN},
};
use crate::{
    adjudication::Adjudication,
    forfeit::Forfeit,
    lineup::{Lineup, SeatedPlayer},
    matches::Match,
    pool::{Job, Progress},
    setup::{RunResult, SimulationError},
};

/// One finished game of a [`Comparison`].
#[derive(Debug)]
pub struct PairedGame<'a, G: Game> {
    plan: &'a Comparison<G>,
    played: &'a Match<G>,
    pair: u64,
    number: usize,
    fixture: Fixture,
    /// The seat of the fixture's player.
    seat: Seat,
}

impl<G: Game> PairedGame<'_, G> {
    /// The index of its pair.
    pub fn pair(&self) -> u64 {
        self.pair
    }

    /// Its place among the games of that seed: 0 or 1, unless there are more than two players.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The match, with its history.
    pub fn played(&self) -> &Match<G> {
        self.played
    }

    /// Which player sat in `seat`, by their order in the comparison. `None` is one of the others.
    pub fn player_in(&self, seat: Seat) -> Option<usize> {
        if seat == self.seat { Some(self.fixture.player) } else { self.fixture.opponent }
    }

    /// The name of whoever sat in `seat`.
    pub fn name_in(&self, seat: Seat) -> &str {
        self.player_in(seat).map_or(&self.plan.others, |player| &self.plan.players[player]).name()
    }

    fn result(&self, outcome: &Outcome, fingerprint: u64) -> GameResult {
        let halves = |seat: usize| Some(outcome.scores().get(seat)?.halves());
        let opposing = if self.fixture.opponent.is_some() { halves(1) } else { Some(0) };
        let share = outcome.share(self.seat, self.played.game().seats());
        GameResult {
            share: (share * WIN as f64).round() as i64,
            scores: halves(self.seat.index()).zip(opposing).map(Into::into),
            low_is_good: outcome.scoring() == Scoring::LowIsGood,
            forfeit: self.played.forfeited().map(|(seat, _)| self.player_in(seat)),
            fingerprint,
        }
    }
}

/// The job of playing a comparison's seeds, with the function that reports on each game.
pub(super) struct Pairs<'a, G: Game, R> {
    pub plan: &'a Comparison<G>,
    pub table: Table,
    pub fixtures: &'a [Fixture],
    pub report: R,
}

pub(super) struct Worker<G: Game> {
    played: Match<G>,
    /// The seated players. Between games it holds only the others, from the second seat on.
    lineup: Lineup<G>,
    players: Vec<Option<SeatedPlayer<G>>>,
}

/// The results and the reports of consecutive games.
pub(super) struct Batch<T> {
    pub results: Vec<GameResult>,
    pub reports: Vec<T>,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { results: Vec::new(), reports: Vec::new() }
    }
}

impl<G: Game, T: Send, R: Fn(&PairedGame<'_, G>) -> T + Sync> Job for Pairs<'_, G, R> {
    type Worker = Worker<G>;
    type Batch = Batch<T>;
    type Error = SimulationError<G::ConfigError>;

    fn worker(&self) -> RunResult<Worker<G>, G> {
        let others = (!self.table.is_head_to_head()).then_some(&self.plan.others);
        Ok(Worker {
            played: self.plan.setup.new_match()?,
            lineup: Lineup::new((0..self.table.seats).map(|seat| others.filter(|_| seat > 0))),
            players: self.plan.players.iter().map(SeatedPlayer::new).map(Some).collect(),
        })
    }

    fn work(
        &self,
        worker: &mut Worker<G>,
        pairs: Range<u64>,
        progress: &Progress<'_>,
        batch: &mut Batch<T>,
    ) -> RunResult<ControlFlow<()>, G> {
        let Self { plan, table, .. } = *self;
        for pair in pairs {
            progress.begin(pair);
            let moved = if table.is_head_to_head() { 0 } else { pair % table.seats as u64 };
            let seat = Seat::new(moved as u8);
            for (number, &fixture) in self.fixtures.iter().enumerate() {
                let start = plan.setup.begin(&mut worker.played, pair, pair, table.seats)?;
                let outcome =
                    worker.play(fixture, seat, plan.setup.adjudication.as_ref(), progress);
                let played = &worker.played;
                let game = PairedGame { plan, played, pair, number, fixture, seat };
                let unprepared = |(seat, failure)| {
                    SimulationError::Unprepared(game.name_in(seat).to_owned(), failure)
                };
                let Some(outcome) = outcome.map_err(unprepared)? else {
                    return Ok(ControlFlow::Break(()));
                };
                batch.reports.push((self.report)(&game));
                let fingerprint = start.number(moved).game(played).finish();
                batch.results.push(game.result(&outcome, fingerprint));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn describe(&self, pair: u64) -> String {
        format!("pair {pair}, whose seed is {}", self.plan.setup.seed.derive(pair))
    }

    fn cannot_start(error: ThreadPoolBuildError) -> Self::Error {
        SimulationError::Threads(error.to_string())
    }
}

impl<G: Game> Worker<G> {
    fn play(
        &mut self,
        fixture: Fixture,
        seat: Seat,
        adjudication: Option<&Adjudication>,
        progress: &Progress<'_>,
    ) -> Result<Option<Outcome>, (Seat, Forfeit)> {
        self.exchange(fixture);
        self.lineup.shift(seat.index());
        let outcome = self.lineup.play_out(&mut self.played, adjudication, || progress.may_go_on());
        self.lineup.shift(self.played.game().seats() - seat.index());
        self.exchange(fixture);
        outcome
    }

    /// Seats the fixture's players from the first seat on, or takes them out again.
    fn exchange(&mut self, fixture: Fixture) {
        self.lineup.exchange(Seat::FIRST, &mut self.players[fixture.player]);
        if let Some(opponent) = fixture.opponent {
            self.lineup.exchange(Seat::new(1), &mut self.players[opponent]);
        }
    }
}
