//! Hands batches of games to the threads, and takes their results back in order.

use std::{
    collections::VecDeque,
    num::NonZeroUsize,
    ops::{ControlFlow, Range},
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    time::{Duration, Instant},
};

use common::Game;

use super::{
    finished::Finished,
    plan::{Simulation, SimulationError},
    worker::{Batch, Worker},
};
use crate::{Summary, summary::Tally};

/// Enough to keep a thread busy while an earlier batch runs late, and few enough for flat memory.
const BATCHES_PER_THREAD: usize = 8;

/// Batches are sized to take about this long. Tallies are exact, so their size changes no result.
const BATCH_TIME: Duration = Duration::from_millis(10);

impl<G: Game> Simulation<G> {
    /// Plays the games.
    pub fn run(&self) -> Result<Summary, SimulationError<G::ConfigError>> {
        self.run_with(|_| (), |_| ControlFlow::Continue(()))
    }

    /// Plays the games, and streams a report of each.
    ///
    /// `report` runs on the thread that played the game. `receive` runs on the calling thread,
    /// and gets the reports in the order of the games, some at a time. It may end the run, whose
    /// summary is then of the games that it has been given.
    pub fn run_with<T: Send>(
        &self,
        report: impl Fn(&Finished<'_, G>) -> T + Sync,
        mut receive: impl FnMut(Vec<T>) -> ControlFlow<()>,
    ) -> Result<Summary, SimulationError<G::ConfigError>> {
        let mut left = self.indices().ok_or(SimulationError::Range)?;
        let first_game = left.start;
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(self.threads.map_or(0, NonZeroUsize::get))
            .build()
            .map_err(|error| SimulationError::Threads(error.to_string()))?;
        let workers =
            WorkerPool { plan: self, idle: Mutex::default(), cancelled: AtomicBool::new(false) };
        let mut total = Tally::new(self.entrants.len());

        pool.in_place_scope_fifo(|scope| {
            let (workers, report) = (&workers, &report);
            let _guard = CancelGuard(&workers.cancelled);
            let mut under_way = VecDeque::new();
            let mut size = 1;
            loop {
                let room = pool.current_num_threads() * BATCHES_PER_THREAD;
                while under_way.len() < room && !left.is_empty() {
                    let games = left.start..left.end.min(left.start.saturating_add(size));
                    left.start = games.end;
                    let (sender, result) = mpsc::channel();
                    under_way.push_back((games.end - games.start, result));
                    scope.spawn_fifo(move |_| {
                        let start = Instant::now();
                        // Nobody listens once the run has ended early.
                        let _ = sender.send((workers.play(games, report), start.elapsed()));
                    });
                }
                let Some((games, result)) = under_way.pop_front() else { return Ok(()) };
                // A sender is lost only to a panic, which the scope passes on.
                let Ok((batch, took)) = result.recv() else { return Ok(()) };
                let Batch { tally, reports } = batch?;
                total.add(&tally);
                if receive(reports).is_break() || tally.games < games {
                    return Ok(());
                }
                size = next_size(games, took);
            }
        })?;
        let names = self.entrants.iter().map(|entrant| entrant.name().to_owned()).collect();
        Ok(Summary::new(self.settings(), names, first_game, total))
    }
}

fn next_size(games: u64, took: Duration) -> u64 {
    let growth = BATCH_TIME.div_duration_f64(took).min(4.0);
    ((games as f64 * growth) as u64).max(1)
}

/// The workers of a run. There are never more than there are threads.
struct WorkerPool<'a, G: Game> {
    plan: &'a Simulation<G>,
    idle: Mutex<Vec<Worker<G>>>,
    cancelled: AtomicBool,
}

impl<G: Game> WorkerPool<'_, G> {
    fn play<T>(
        &self,
        games: Range<u64>,
        report: impl Fn(&Finished<'_, G>) -> T,
    ) -> Result<Batch<T>, SimulationError<G::ConfigError>> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let rested = idle().pop();
        let mut worker = rested.map_or_else(|| Worker::new(self.plan), Ok)?;
        let go_on = || !self.plan.is_stopped() && !self.cancelled.load(Ordering::Relaxed);
        let batch = worker.play(self.plan, games, report, go_on);
        idle().push(worker);
        batch
    }
}

/// Calls off the batches still under way, however the run ends.
struct CancelGuard<'a>(&'a AtomicBool);

impl Drop for CancelGuard<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
