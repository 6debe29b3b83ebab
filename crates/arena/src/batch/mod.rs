//! Many games of one config, stepped together by action numbers.

mod error;
mod row;

use std::{fmt, iter, num::NonZeroUsize, slice::ChunksMut, sync::Arc};

use common::{BufferError, Encode, Layout, Seat, Seed};
use rayon::{ThreadPool, prelude::*};

pub use error::{BatchError, StepError};
pub use row::Status;
use row::{Plan, Row};

/// Games that are stepped together, a row each, for training an agent.
///
/// A game that ends is replaced within the same step, so every row always has a seat to act. Game
/// `n` of row `r` has the seed `seed.derive(r).derive(n)`, whatever the rows and the threads.
/// [Automatic](Encode::automatic) actions are taken as they arise.
///
/// ```
/// # use parlor_arena::{Batch, Status, common::{Encode, Seed}};
/// fn train<G: Encode>(config: G::Config) -> Result<(), Box<dyn std::error::Error>> {
///     let mut batch = Batch::<G>::new(config, 256, Seed::new(7))?;
///     let layout = batch.layout();
///     let mut observations = vec![0; batch.rows() * layout.observation_len()];
///     let mut masks = vec![false; batch.rows() * layout.actions()];
///     batch.observe(&mut observations)?;
///     batch.mask(&mut masks)?;
///     for _ in 0..1000 {
///         let first_legal = |mask: &[bool]| mask.iter().position(|&legal| legal);
///         let actions: Vec<_> = masks.chunks(layout.actions()).flat_map(first_legal).collect();
///         batch.step_into(&actions, &mut observations, &mut masks)?;
///         let finished = batch.statuses().filter(|&status| status == Status::Finished);
///         println!("{} games finished: {:?}", finished.count(), batch.rewards());
///     }
///     Ok(())
/// }
/// ```
#[derive(Clone)]
pub struct Batch<G: Encode> {
    plan: Plan<G>,
    layout: Layout,
    seats: usize,
    rows: Vec<Row<G>>,
    rewards: Vec<f32>,
    /// `None` for the calling thread alone.
    pool: Option<Arc<ThreadPool>>,
}

impl<G: Encode> Batch<G> {
    /// The most rows that a batch can have.
    pub const MAX_ROWS: usize = error::MAX_ROWS;

    /// Starts `rows` games, to be stepped on the calling thread.
    pub fn new(
        config: G::Config,
        rows: usize,
        seed: Seed,
    ) -> Result<Self, BatchError<G::ConfigError>> {
        if !(1..=Self::MAX_ROWS).contains(&rows) {
            return Err(BatchError::Rows(rows));
        }
        let plan = Plan { config, max_steps: None };
        let start = |row| Row::new(&plan, seed.derive(row as u64));
        let rows: Vec<Row<G>> = (0..rows).map(start).collect::<Result<_, _>>()?;
        let (layout, seats) = (rows[0].game().layout(), rows[0].game().seats());
        let rewards = vec![0.0; rows.len() * seats];
        Ok(Self { plan, layout, seats, rows, rewards, pool: None })
    }

    /// Shares the rows among this many threads, or a thread a row if that is fewer.
    pub fn with_threads(self, threads: NonZeroUsize) -> Result<Self, BatchError<G::ConfigError>> {
        let pool = match threads.get().min(self.rows()) {
            1 => None,
            threads => Some(rayon::ThreadPoolBuilder::new().num_threads(threads).build()),
        };
        let pool = pool.transpose().map_err(|error| BatchError::Threads(error.to_string()))?;
        Ok(Self { pool: pool.map(Arc::new), ..self })
    }

    /// Cuts each game off after this many steps.
    #[must_use]
    pub fn with_max_steps(mut self, max_steps: NonZeroUsize) -> Self {
        self.plan.max_steps = Some(max_steps);
        self
    }

    /// How many games are played at once.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// How many seats each game has.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// The sizes of one row's mask and observation.
    pub fn layout(&self) -> Layout {
        self.layout
    }

    /// The seat to act in each row.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Seat> {
        self.rows.iter().map(Row::turn)
    }

    /// The game in play in a row, with nothing hidden.
    pub fn game(&self, row: usize) -> Option<&G> {
        self.rows.get(row).map(Row::game)
    }

    /// Writes what the seat to act sees, row after row.
    pub fn observe(&self, observations: &mut [u8]) -> Result<(), BufferError> {
        let parts = parts(observations, self.rows(), self.layout.observation_len())?;
        for_each(self.pool.as_deref(), self.rows.iter().zip(parts), |(row, observation)| {
            G::observe(&row.view(), observation)
        })
    }

    /// Writes which numbers the seat to act may take, row after row.
    pub fn mask(&self, masks: &mut [bool]) -> Result<(), BufferError> {
        let parts = parts(masks, self.rows(), self.layout.actions())?;
        for_each(self.pool.as_deref(), self.rows.iter().zip(parts), |(row, mask)| {
            G::mask(&row.view(), mask)
        })
    }

    /// Takes one action in each row, or refuses the first that is illegal and changes no game.
    pub fn step(&mut self, actions: &[usize]) -> Result<(), StepError<G::Error>> {
        self.step_then(actions, iter::repeat(()), |_, ()| Ok(()))
    }

    /// [Steps](Self::step), [observes](Self::observe) and [masks](Self::mask). It is faster than
    /// the three calls, as each game is fetched from memory once.
    pub fn step_into(
        &mut self,
        actions: &[usize],
        observations: &mut [u8],
        masks: &mut [bool],
    ) -> Result<(), StepError<G::Error>> {
        let observations = parts(observations, self.rows(), self.layout.observation_len())?;
        let masks = parts(masks, self.rows(), self.layout.actions())?;
        self.step_then(actions, observations.zip(masks), |view, (observation, mask)| {
            G::observe(view, observation).and(G::mask(view, mask))
        })
    }

    /// What the last step earned each seat, row after row. See [`Encode::payoffs`].
    pub fn rewards(&self) -> &[f32] {
        &self.rewards
    }

    /// What the last step did to the game of each row.
    pub fn statuses(&self) -> impl ExactSizeIterator<Item = Status> {
        self.rows.iter().map(Row::status)
    }

    /// The game that the last step ended in a row, as it stood then.
    pub fn ended(&self, row: usize) -> Option<&G> {
        self.rows.get(row)?.ended()
    }

    fn step_then<T: Send>(
        &mut self,
        actions: &[usize],
        outputs: impl Iterator<Item = T>,
        write: impl Fn(&G::View<'_>, T) -> Result<(), BufferError> + Send + Sync,
    ) -> Result<(), StepError<G::Error>> {
        BufferError::check(actions, self.rows.len())?;
        for (index, (row, &number)) in self.rows.iter().zip(actions).enumerate() {
            if !G::allows(&row.view(), number) {
                return Err(StepError::Illegal { row: index, number, cause: row.refusal(number) });
            }
        }
        let (plan, rewards) = (&self.plan, self.rewards.chunks_mut(self.seats));
        let jobs = self.rows.iter_mut().zip(actions).zip(rewards.zip(outputs));
        Ok(for_each(self.pool.as_deref(), jobs, |((row, &number), (rewards, output))| {
            row.step(plan, number, rewards);
            write(&row.view(), output)
        })?)
    }
}

/// A buffer's part for each row.
fn parts<T>(buffer: &mut [T], rows: usize, each: usize) -> Result<ChunksMut<'_, T>, BufferError> {
    BufferError::check(buffer, rows.saturating_mul(each))?;
    Ok(buffer.chunks_mut(each.max(1)))
}

fn for_each<J: Send>(
    pool: Option<&ThreadPool>,
    mut jobs: impl Iterator<Item = J>,
    work: impl Fn(J) -> Result<(), BufferError> + Send + Sync,
) -> Result<(), BufferError> {
    let Some(pool) = pool else { return jobs.try_for_each(work) };
    let jobs: Vec<_> = jobs.collect();
    pool.install(|| jobs.into_par_iter().try_for_each(work))
}

impl<G: Encode> fmt::Debug for Batch<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("game", &G::NAME)
            .field("config", &self.plan.config)
            .field("rows", &self.rows.len())
            .finish_non_exhaustive()
    }
}
