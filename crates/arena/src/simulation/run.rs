//! The ways to run a simulation, and to receive its games.

use std::ops::ControlFlow;

use common::Game;

use super::{
    finished::Finished,
    plan::{Rotation, Simulation},
    worker::{Batch, Games},
};
use crate::{
    setup::{Halt, SimulationError},
    summary::{tally::Tally, totals::Summary},
};

impl<G: Game> Simulation<G> {
    /// Plays the games.
    ///
    /// # Panics
    /// If a player or the game does, with the game's index and seed in the message. So do the
    /// other ways to run.
    pub fn run(&self) -> Result<Summary, SimulationError<G::ConfigError>> {
        self.run_until(|_| false)
    }

    /// Plays the games by index, up to and including the first for which `is_last` is true.
    pub fn run_until(
        &self,
        is_last: impl Fn(&Finished<'_, G>) -> bool + Sync,
    ) -> Result<Summary, SimulationError<G::ConfigError>> {
        self.play(|game| ((), is_last(game)), |_| Receipt::GoOn)
    }

    /// The first `Some` that `pick` returns, in the order of the games' indices.
    ///
    /// ```
    /// use beetle_core::{BeetleGame, Config};
    /// use parlor_arena::{Entrant, Simulation, common::Seed};
    ///
    /// let entrants = vec![Entrant::<BeetleGame>::random(); 2];
    /// let run = Simulation::new(Config::default(), Seed::new(7), entrants);
    /// let long = run.find_map(|game| (game.actions() > 80).then(|| game.played().clone()))?;
    /// assert!(long.unwrap().history().len() > 80);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find_map<T: Send>(
        &self,
        pick: impl Fn(&Finished<'_, G>) -> Option<T> + Sync,
    ) -> Result<Option<T>, SimulationError<G::ConfigError>> {
        let mut found = None;
        let report = |game: &Finished<'_, G>| {
            let picked = pick(game).map(Box::new);
            let is_last = picked.is_some();
            (picked, is_last)
        };
        self.play(report, |mut reports| {
            found = reports.pop().flatten();
            Receipt::GoOn
        })?;
        Ok(found.map(|found| *found))
    }

    /// Computes a custom statistic. `measure` runs on all threads and `add` gets the measures in
    /// the order of their games, so even a sum of floats is the same on any number of threads.
    ///
    /// ```
    /// use beetle_core::{BeetleGame, Config};
    /// use parlor_arena::{Entrant, Simulation, common::Seed};
    ///
    /// let entrants = vec![Entrant::<BeetleGame>::random(); 2];
    /// let run = Simulation::new(Config::default(), Seed::new(7), entrants);
    /// let longest = run.fold(0, |game| game.actions(), u64::max)?;
    /// assert!(longest > 80);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fold<T: Send, A>(
        &self,
        start: A,
        measure: impl Fn(&Finished<'_, G>) -> T + Sync,
        mut add: impl FnMut(A, T) -> A,
    ) -> Result<A, SimulationError<G::ConfigError>> {
        let mut sum = Some(start);
        self.run_with(measure, |measures| {
            sum = sum.take().map(|sum| measures.into_iter().fold(sum, &mut add));
            ControlFlow::Continue(())
        })?;
        Ok(sum.expect("the sum is put back after each batch"))
    }

    /// Plays the games, and passes on a report of each as the run goes.
    ///
    /// `report` runs on the thread that played the game. `receive` runs on the calling thread,
    /// and gets the reports in the order of the games, some at a time. It may end the run, whose
    /// summary is then of the games that it has been given. How many come at a time depends on
    /// the machine: to stop at a certain game, use [`run_until`](Self::run_until).
    pub fn run_with<T: Send>(
        &self,
        report: impl Fn(&Finished<'_, G>) -> T + Sync,
        mut receive: impl FnMut(Vec<T>) -> ControlFlow<()>,
    ) -> Result<Summary, SimulationError<G::ConfigError>> {
        self.play(
            |game| (report(game), false),
            |reports| if receive(reports).is_break() { Receipt::Stop } else { Receipt::GoOn },
        )
    }

    /// Like [`run_with`](Self::run_with), for a `store` that can fail. It returns the summary of
    /// the games that were stored, and whatever cut the run short.
    pub fn run_into<T: Send, S>(
        &self,
        report: impl Fn(&Finished<'_, G>) -> T + Sync,
        mut store: impl FnMut(Vec<T>) -> Result<(), S>,
    ) -> (Summary, Option<Halt<S, G::ConfigError>>) {
        let (mut summary, mut halt) = (self.blank_summary(), None);
        let receive = |reports| {
            halt = store(reports).err().map(Halt::Store);
            if halt.is_some() { Receipt::Refuse } else { Receipt::GoOn }
        };
        let played = self.play_into(&mut summary, |game| (report(game), false), receive);
        (summary, played.err().map(Halt::Play).or(halt))
    }

    fn blank_summary(&self) -> Summary {
        Summary {
            settings: self.setup.settings(),
            names: self.entrants.iter().map(|entrant| entrant.name().to_owned()).collect(),
            rotate: self.rotation == Rotation::EachGame,
            first_game: self.first_game,
            tally: Tally::new(self.entrants.len()),
        }
    }

    fn play<T: Send>(
        &self,
        report: impl Fn(&Finished<'_, G>) -> (T, bool) + Sync,
        receive: impl FnMut(Vec<T>) -> Receipt,
    ) -> Result<Summary, SimulationError<G::ConfigError>> {
        let mut summary = self.blank_summary();
        self.play_into(&mut summary, report, receive).map(|()| summary)
    }

    /// Plays the games into `summary`. `report` also says whether its game is the last.
    fn play_into<T: Send>(
        &self,
        summary: &mut Summary,
        report: impl Fn(&Finished<'_, G>) -> (T, bool) + Sync,
        mut receive: impl FnMut(Vec<T>) -> Receipt,
    ) -> Result<(), SimulationError<G::ConfigError>> {
        let indices = self.indices().ok_or(SimulationError::Range)?;
        self.schedule.run(&Games { plan: self, report }, indices, |Batch { tally, reports }| {
            if reports.is_empty() {
                return ControlFlow::Continue(());
            }
            let receipt = receive(reports);
            if receipt != Receipt::Refuse {
                summary.tally.add(&tally);
            }
            if receipt == Receipt::GoOn {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })
    }
}

/// What becomes of a batch of games, and of the run.
#[derive(Clone, Copy, PartialEq)]
enum Receipt {
    GoOn,
    /// The batch is counted, and the run ends after it.
    Stop,
    /// The batch is not counted, and the run ends before it.
    Refuse,
}
