//! Many games of one config, stepped together by action numbers.

mod error;
mod opponent;
mod row;
pub(crate) mod threads;

use std::{
    fmt, iter,
    num::NonZeroUsize,
    slice::ChunksMut,
    sync::{Arc, atomic::AtomicBool},
};

use common::{BufferError, Encode, Layout, Sample, Seat, Seed};

pub use error::{BatchError, StepError};
use opponent::Opponent;
use row::{Plan, Row};
pub use row::{RowProgress, Status};
use threads::Threads;

use crate::{
    forfeit::Forfeit,
    matches::Match,
    openings::{Openings, Source},
    player::Entrant,
    puct::{Puct, PuctError, PuctSearch},
    setup::Setup,
};

type Built<G> = Result<Batch<G>, BatchError<<G as common::Game>::ConfigError>>;

/// Games that are stepped together, a row each, for training an agent.
///
/// A game that ends is replaced within the same step, so every row always has a seat to act. Game
/// `n` of row `r` has the seed `seed.derive(r).derive(n)`, whatever the rows and the threads.
/// The config is made [fit for agents](Encode::for_agents), and [automatic](Encode::automatic)
/// actions are taken as they arise.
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
    rows: Vec<Row<G>>,
    rewards: Vec<f32>,
    threads: Threads,
}

impl<G: Encode> Batch<G> {
    /// The most rows that a batch can have.
    pub const MAX_ROWS: usize = error::MAX_ROWS;

    /// Starts `rows` games, to be stepped on the calling thread.
    pub fn new(config: G::Config, rows: usize, seed: Seed) -> Built<G> {
        if !(1..=Self::MAX_ROWS).contains(&rows) {
            return Err(BatchError::Rows(rows));
        }
        let setup = Setup::<G>::new(G::for_agents(config), seed);
        let game = G::new(&setup.config, seed).map_err(BatchError::Config)?;
        let (layout, seats) = (game.layout(), game.seats());
        let plan =
            Plan { setup, rows, seats, max_steps: None, opponent: None, stop: Arc::default() };
        let (rewards, threads) = (vec![0.0; rows * seats], Threads::default());
        Self { plan, layout, rows: Vec::new(), rewards, threads }.started()
    }

    /// Shares the rows among this many threads, but no more threads than rows. In a process that is
    /// forked later, the batch runs on the calling thread.
    pub fn with_threads(self, threads: NonZeroUsize) -> Built<G> {
        let threads = Threads::new(threads.min(NonZeroUsize::new(self.rows()).unwrap_or(threads)));
        let threads = threads.map_err(|error| BatchError::Threads(error.to_string()))?;
        Ok(Self { threads, ..self })
    }

    /// Starts the rows again, and begins every game with these actions, each by the seat to act.
    pub fn with_opening(mut self, opening: impl IntoIterator<Item = G::Action>) -> Built<G> {
        self.plan.setup.opening = opening.into_iter().collect();
        self.started()
    }

    /// Starts the rows again, and gives each game an opening of its own.
    pub fn with_openings(mut self, mut openings: Openings<G>) -> Built<G> {
        if let Source::Listed(list) = &mut openings.source {
            for opening in list {
                opening.config = G::for_agents(opening.config.clone());
                let game = G::new(&opening.config, Seed::default()).map_err(BatchError::Config)?;
                if Some(game.layout()) != self.layout.with_history(0) {
                    return Err(BatchError::Opening("an opening has another layout".to_owned()));
                }
            }
        }
        self.plan.setup.set_openings(openings);
        self.started()
    }

    /// Lets `opponent` play every seat but `agent`. If `agent` is `None`, the agent's seat is drawn
    /// at random for each game. A step then includes the opponent's replies. A game that would end
    /// before the agent's first action is skipped.
    pub fn with_opponent(mut self, opponent: Entrant<G>, agent: Option<Seat>) -> Built<G> {
        if agent.is_some_and(|seat| seat.index() >= self.seats()) {
            return Err(BatchError::Seat(self.seats()));
        }
        self.plan.opponent = Some(Opponent::new(opponent, agent));
        let plan = &self.plan;
        self.threads.for_each(self.rows.iter_mut(), |row| row.seat_opponent(plan))?;
        self.checked()
    }

    /// Adds the planes of this many earlier positions to each observation.
    pub fn with_history(self, positions: usize) -> Built<G> {
        let layout = self.layout.with_history(positions).ok_or(BatchError::History)?;
        Ok(Self { layout, ..self })
    }

    /// Makes the opponent fail at once while `stop` is set, so that a slow step can be cut short.
    #[must_use]
    pub fn with_stop(mut self, stop: Arc<AtomicBool>) -> Self {
        self.plan.stop = stop;
        self
    }

    /// Goes on from the [`progress`](Self::progress) of a batch that was built in the same way.
    pub fn with_progress(mut self, progress: &[RowProgress]) -> Built<G> {
        if progress.len() != self.rows() {
            return Err(BatchError::Progress);
        }
        let restore = |(index, progress)| Row::restore(&self.plan, index, progress);
        self.rows = progress.iter().enumerate().map(restore).collect::<Result<_, _>>()?;
        self.checked()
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
        self.plan.seats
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
        self.played(row).map(Match::game)
    }

    /// A row's game with its seed and history, from which a [`Record`](crate::Record) can be made.
    pub fn played(&self, row: usize) -> Option<&Match<G>> {
        self.rows.get(row).map(|row| &row.played)
    }

    /// How far each row has got. This and the batch's settings are enough to resume later.
    pub fn progress(&self) -> Vec<RowProgress> {
        self.rows.iter().map(Row::progress).collect()
    }

    /// Writes what the seat to act sees, row after row.
    pub fn observe(&self, observations: &mut [u8]) -> Result<(), BufferError> {
        let parts = parts(observations, self.rows(), self.layout.observation_len())?;
        self.threads.for_each(self.rows.iter().zip(parts), |(row, observation)| {
            self.layout.observe::<G>(&row.view(), observation)
        })
    }

    /// Writes which numbers the seat to act may take, row after row.
    pub fn mask(&self, masks: &mut [bool]) -> Result<(), BufferError> {
        let parts = parts(masks, self.rows(), self.layout.actions())?;
        self.threads.for_each(self.rows.iter().zip(parts), |(row, mask)| G::mask(&row.view(), mask))
    }

    /// Takes one action in each row, or refuses the first that is illegal and changes no game.
    pub fn step(&mut self, actions: &[usize]) -> Result<(), StepError<G::Error>> {
        self.step_then(actions, iter::repeat(()), |_, ()| Ok(()))
    }

    /// Like [`step`](Self::step), but a row whose action is `None` is unchanged and earns nothing.
    pub fn step_some(&mut self, actions: &[Option<usize>]) -> Result<(), StepError<G::Error>> {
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
        let layout = self.layout;
        self.step_then(actions, observations.zip(masks), |view, (observation, mask)| {
            layout.observe::<G>(view, observation).and(G::mask(view, mask))
        })
    }

    /// Abandons the game in each row for which `chosen` is true, and starts the row's next.
    pub fn reset(&mut self, chosen: &[bool]) -> Result<(), StepError<G::Error>> {
        BufferError::check(chosen, self.rows())?;
        let (plan, rows) = (&self.plan, self.rows.iter_mut().zip(chosen).filter(|(_, it)| **it));
        self.threads.for_each(rows, |(row, _)| {
            row.restart(plan);
            Ok::<_, BufferError>(())
        })?;
        self.take_failure().map_or(Ok(()), |(row, cause)| Err(StepError::Opponent { row, cause }))
    }

    /// Starts a [`Puct`] search for the seat to act in each row, on the batch's threads.
    pub fn search(&self, settings: Puct, seed: Seed) -> Result<PuctSearch<G>, PuctError>
    where
        G: Sample,
    {
        let games = self.rows.iter().map(|row| row.played.game());
        let mut search = settings.start(games, self.layout, seed)?;
        search.threads = self.threads.clone();
        Ok(search)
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
        self.ended_match(row).map(Match::game)
    }

    /// The game that the last step ended in a row, with its seed and history.
    pub fn ended_match(&self, row: usize) -> Option<&Match<G>> {
        self.rows.get(row)?.ended()
    }

    /// Puts every row at its first game.
    fn started(mut self) -> Built<G> {
        let rows = (0..self.plan.rows).map(|index| Row::new(&self.plan, index, 0));
        self.rows = rows.collect::<Result<_, _>>()?;
        self.checked()
    }

    fn checked(mut self) -> Built<G> {
        self.take_failure().map_or(Ok(self), |(_, cause)| Err(BatchError::Opponent(cause)))
    }

    /// The first row in which the opponent failed, and how. The failures are then forgotten.
    fn take_failure(&mut self) -> Option<(usize, Forfeit)> {
        self.plan.opponent.as_ref()?;
        let rows = self.rows.iter_mut().enumerate();
        let failures = rows.filter_map(|(index, row)| Some((index, *row.failure.take()?)));
        failures.reduce(|first, _| first)
    }

    fn step_then<T: Send>(
        &mut self,
        actions: &[impl Into<Option<usize>> + Copy + Sync],
        outputs: impl Iterator<Item = T>,
        write: impl Fn(&G::View<'_>, T) -> Result<(), BufferError> + Send + Sync,
    ) -> Result<(), StepError<G::Error>> {
        BufferError::check(actions, self.rows.len())?;
        for (index, (row, &number)) in self.rows.iter().zip(actions).enumerate() {
            if let Some(number) = number.into().filter(|&it| !G::allows(&row.view(), it)) {
                return Err(StepError::Illegal { row: index, number, cause: row.refusal(number) });
            }
        }
        let (plan, rewards) = (&self.plan, self.rewards.chunks_mut(self.plan.seats));
        let jobs = self.rows.iter_mut().zip(actions).zip(rewards.zip(outputs));
        self.threads.for_each(jobs, |((row, &number), (rewards, output))| {
            match number.into() {
                Some(number) => row.step(plan, number, rewards),
                None => row.skip_step(rewards),
            }
            write(&row.view(), output)
        })?;
        self.take_failure().map_or(Ok(()), |(row, cause)| Err(StepError::Opponent { row, cause }))
    }
}

/// A buffer's part for each row.
pub(crate) fn parts<T>(
    buffer: &mut [T],
    rows: usize,
    each: usize,
) -> Result<ChunksMut<'_, T>, BufferError> {
    BufferError::check(buffer, rows.saturating_mul(each))?;
    Ok(buffer.chunks_mut(each.max(1)))
}

impl<G: Encode> fmt::Debug for Batch<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch")
            .field("game", &G::NAME)
            .field("config", &self.plan.setup.config)
            .field("rows", &self.rows.len())
            .finish_non_exhaustive()
    }
}
