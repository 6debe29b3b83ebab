//! Counts the pairs in the order of their indices, which is why a sequential test stops at the
//! same one on any number of threads.

use std::ops::ControlFlow;

use common::Game;

use super::{
    plan::{Comparison, ComparisonError},
    summary::ComparisonSummary,
    table::{MOST_PLAYERS, Table},
    tally::Tally,
    worker::{Batch, PairedGame, Pairs},
};
use crate::{
    merge::Shard,
    setup::{Halt, SimulationError},
};

impl<G: Game> Comparison<G> {
    /// Plays the pairs.
    ///
    /// # Panics
    /// If a player or the game does, with the pair's index and seed in the message.
    pub fn run(&self) -> Result<ComparisonSummary, ComparisonError<G::ConfigError>> {
        self.run_with(|_| (), |_, _| ControlFlow::Continue(()))
    }

    /// Plays the pairs, and passes on a report of each game as it finishes.
    ///
    /// `report` runs on the thread that played the game. `receive` runs on the calling thread, once
    /// for each seed and in order, with the summary of the earlier seeds and the reports of this
    /// seed's games. If it returns `Break`, the comparison ends without those games.
    pub fn run_with<T: Send>(
        &self,
        report: impl Fn(&PairedGame<'_, G>) -> T + Sync,
        mut receive: impl FnMut(&ComparisonSummary, Vec<T>) -> ControlFlow<()>,
    ) -> Result<ComparisonSummary, ComparisonError<G::ConfigError>> {
        let mut summary = self.start()?;
        let store = |so_far: &_, reports| receive(so_far, reports).continue_value().ok_or(());
        match self.run_into(&mut summary, report, store) {
            Err(Halt::Play(error)) => Err(error.into()),
            Ok(()) | Err(Halt::Store(())) => Ok(summary),
        }
    }

    /// Like [`run_with`](Self::run_with), for a `store` that can fail. It adds to the `summary`
    /// from [`start`](Self::start), so the caller keeps the results if the comparison is cut short.
    ///
    /// # Panics
    /// If the summary is of a different number of players.
    pub fn run_into<T: Send, S>(
        &self,
        summary: &mut ComparisonSummary,
        report: impl Fn(&PairedGame<'_, G>) -> T + Sync,
        mut store: impl FnMut(&ComparisonSummary, Vec<T>) -> Result<(), S>,
    ) -> Result<(), Halt<S, G::ConfigError>> {
        assert_eq!(summary.names.len(), self.players.len(), "the summary of another comparison");
        let end = self.first_pair.checked_add(self.pairs());
        let left = summary.indices().end..end.ok_or(Halt::Play(SimulationError::Range))?;
        if summary.is_settled() {
            return Ok(());
        }
        let (table, fixtures) = (summary.table(), &summary.table().fixtures());
        let mut stored = Ok(());
        let receive = |Batch { results, reports }| {
            let mut reports = reports.into_iter();
            // A seed whose games were cut short is left out.
            for games in results.chunks_exact(fixtures.len()) {
                stored = store(summary, reports.by_ref().take(games.len()).collect());
                if stored.is_ok() {
                    summary.tally.count(table, fixtures, games);
                }
                if stored.is_err() || summary.is_settled() {
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        };
        let pairs = Pairs { plan: self, table, fixtures, report };
        self.schedule.run(&pairs, left, receive).map_err(Halt::Play)?;
        stored.map_err(Halt::Store)
    }

    /// Checks the plan, and returns the summary as it is before the first pair is played.
    pub fn start(&self) -> Result<ComparisonSummary, ComparisonError<G::ConfigError>> {
        let start = self.setup.new_match()?;
        let (players, seats) = (self.players.len(), start.game().seats());
        if !(2..=MOST_PLAYERS).contains(&players) {
            return Err(ComparisonError::Players(players));
        } else if self.sprt.is_some() && players > 2 {
            return Err(ComparisonError::SequentialPlayers);
        } else if self.sprt.is_some() && !start.game().can_be_won() {
            return Err(ComparisonError::SequentialWithoutWins);
        }
        let blank = ComparisonSummary {
            settings: self.setup.settings(),
            names: self.players.iter().map(|player| player.name().to_owned()).collect(),
            others: (seats > 2).then(|| self.others.name().to_owned()),
            seats,
            sprt: self.sprt.map(|sprt| sprt.validate(seats)).transpose()?,
            first_pair: self.first_pair,
            tally: Tally::new(Table { players, seats }),
        };
        let Some(earlier) = &self.earlier else { return Ok(blank) };
        let is_moved = earlier.first_pair != self.first_pair;
        match blank.different_setting(earlier).or(is_moved.then_some("first_pair")) {
            Some(setting) => Err(ComparisonError::Different(setting)),
            None => Ok(earlier.clone()),
        }
    }
}
