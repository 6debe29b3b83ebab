//! A batch of any game, so that one Python class can hold them all.

use std::num::NonZeroUsize;

use arena::{Batch, BatchError, Match, Puct, Record, RowProgress, Status, StepError};
use common::{BufferError, Encode, Layout, Seat, Seed};
use pyo3::{exceptions::PyRuntimeError, prelude::*};
use serde::{Deserialize, Serialize};
use ui::setup::Wanted;

use crate::{
    errors::{NO_SUCH_ACTION, bad_setup, bad_value, illegal},
    game::Game,
    games::Playable,
    options::ENGLISH,
    players::{self, Players},
    search::AnySearch,
};

/// The keywords of a batch, apart from its game and its opponent.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    pub rows: usize,
    pub threads: NonZeroUsize,
    pub max_steps: Option<NonZeroUsize>,
    pub seat: Option<u8>,
    pub opening_plies: usize,
    pub history: usize,
    pub movetime: u32,
}

/// What a pickle holds of a batch, beside its opponent.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pub game: String,
    /// The record of a game with the batch's config, seed and opening.
    pub start: String,
    pub settings: Settings,
    pub progress: Vec<RowProgress>,
}

pub trait AnyBatch: Send + Sync {
    fn name(&self) -> &'static str;
    fn seed(&self) -> Seed;
    fn rows(&self) -> usize;
    fn seats(&self) -> usize;
    fn layout(&self) -> Layout;
    fn turns(&self) -> Vec<i64>;
    fn rewards(&self) -> &[f32];
    fn rows_are(&self, status: Status) -> Vec<bool>;
    fn observe(&self, observations: &mut [u8]) -> Result<(), BufferError>;
    fn mask(&self, masks: &mut [bool]) -> Result<(), BufferError>;
    fn game(&self, row: usize) -> Option<Game>;
    fn ended(&self, row: usize) -> Option<Game>;
    fn saved(&self) -> Saved;
    fn search(&self, settings: Puct, seed: Seed) -> PyResult<Box<dyn AnySearch>>;
    /// Whether its opponent may take long or fail, so that `step_into` must not be used.
    fn is_slow(&self) -> bool;

    /// The fastest way to step, which also writes the next observations and masks.
    fn step_into(&mut self, actions: &[i64], seen: &mut [u8], masks: &mut [bool]) -> PyResult<()>;
    fn step(&mut self, py: Python<'_>, actions: &[i64], chosen: &[bool]) -> PyResult<()>;
    fn reset(&mut self, py: Python<'_>, chosen: Vec<bool>) -> PyResult<()>;
}

struct Games<G: Encode> {
    batch: Batch<G>,
    /// A match of the batch's config, seed and opening.
    start: Match<G>,
    settings: Settings,
    players: Players,
    is_slow: bool,
}

pub fn new<G: Playable + Encode>(
    py: Python<'_>,
    start: Match<G>,
    settings: Settings,
    opponent: Option<&Bound<'_, PyAny>>,
    progress: Option<Vec<RowProgress>>,
) -> PyResult<Box<dyn AnyBatch>> {
    let mut players = Players::new(settings.movetime, None)?;
    let opponent = opponent.map(|it| players.add(it)).transpose()?;
    let is_slow = opponent.as_ref().is_some_and(|it| !players::is_quick::<G>(it));
    let opponent = players.entrants::<G>(opponent.as_slice())?.pop();
    let wanted = Wanted { plies: Some(settings.opening_plies), ..Wanted::default() };
    let mut setup = ui::setup::Setup::new(start.config().clone());
    let openings = wanted.openings(&ENGLISH, G::BOOK, &mut setup).map_err(bad_setup)?;
    let (first, stop) = (start.clone(), players.stop.clone());
    let build = move || -> Result<Batch<G>, BatchError<G::ConfigError>> {
        let mut batch = Batch::new(first.config().clone(), settings.rows, first.seed())?
            .with_threads(settings.threads)?
            .with_history(settings.history)?
            .with_stop(stop);
        batch = settings.max_steps.into_iter().fold(batch, Batch::with_max_steps);
        if !first.history().is_empty() {
            batch = batch.with_opening(first.history().iter().map(|ply| ply.action.clone()))?;
        }
        batch = openings.into_iter().try_fold(batch, Batch::with_openings)?;
        batch = progress.iter().try_fold(batch, |batch, rows| batch.with_progress(rows))?;
        let seat = settings.seat.map(Seat::new);
        opponent.into_iter().try_fold(batch, |batch, opponent| batch.with_opponent(opponent, seat))
    };
    let batch = players.run(py, build)?.map_err(bad_value)?;
    Ok(Box::new(Games { batch, start, settings, players, is_slow }))
}

impl<G: Playable + Encode> Games<G> {
    /// With a slow opponent the change is made to a copy, so that an exception or Ctrl-C leaves
    /// the batch as it was.
    fn change(
        &mut self,
        py: Python<'_>,
        change: impl FnOnce(&mut Batch<G>) -> Result<(), StepError<G::Error>> + Send + 'static,
    ) -> PyResult<Result<(), StepError<G::Error>>> {
        if !self.is_slow {
            return Ok(py.detach(|| change(&mut self.batch)));
        }
        let mut copy = self.batch.clone();
        let changed = self.players.run(py, move || change(&mut copy).map(|()| copy))?;
        Ok(changed.map(|copy| self.batch = copy))
    }

    fn failure(&self, error: StepError<G::Error>, actions: &[i64]) -> PyErr {
        match &error {
            StepError::Illegal { row, cause: Some(cause), .. } => {
                illegal(error.to_string(), cause, Some(*row))
            }
            StepError::Illegal { row, .. } => {
                let message = format!("row {row} has no action with the number {}", actions[*row]);
                illegal(message, &NO_SUCH_ACTION, Some(*row))
            }
            StepError::Length(_) => {
                bad_value(format!("give {} actions, not {}", self.rows(), actions.len()))
            }
            _ => PyRuntimeError::new_err(error.to_string()),
        }
    }
}

/// A negative action becomes a number that no game has.
fn number(action: i64) -> usize {
    action.try_into().unwrap_or(usize::MAX)
}

impl<G: Playable + Encode> AnyBatch for Games<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn seed(&self) -> Seed {
        self.start.seed()
    }

    fn rows(&self) -> usize {
        self.batch.rows()
    }

    fn seats(&self) -> usize {
        self.batch.seats()
    }

    fn layout(&self) -> Layout {
        self.batch.layout()
    }

    fn turns(&self) -> Vec<i64> {
        self.batch.turns().map(|seat| seat.index() as i64).collect()
    }

    fn rewards(&self) -> &[f32] {
        self.batch.rewards()
    }

    fn rows_are(&self, status: Status) -> Vec<bool> {
        self.batch.statuses().map(|found| found == status).collect()
    }

    fn observe(&self, observations: &mut [u8]) -> Result<(), BufferError> {
        self.batch.observe(observations)
    }

    fn mask(&self, masks: &mut [bool]) -> Result<(), BufferError> {
        self.batch.mask(masks)
    }

    fn game(&self, row: usize) -> Option<Game> {
        self.batch.played(row).cloned().map(Game::recorded)
    }

    fn ended(&self, row: usize) -> Option<Game> {
        self.batch.ended_match(row).cloned().map(Game::recorded)
    }

    fn saved(&self) -> Saved {
        let start = Record::text_of(&self.start, &vec!["human"; self.seats()]);
        let (settings, progress) = (self.settings, self.batch.progress());
        Saved { game: G::NAME.to_owned(), start, settings, progress }
    }

    fn search(&self, settings: Puct, seed: Seed) -> PyResult<Box<dyn AnySearch>> {
        Ok(Box::new(self.batch.search(settings, seed).map_err(bad_value)?))
    }

    fn is_slow(&self) -> bool {
        self.is_slow
    }

    fn step_into(&mut self, actions: &[i64], seen: &mut [u8], masks: &mut [bool]) -> PyResult<()> {
        let numbers: Vec<_> = actions.iter().copied().map(number).collect();
        self.batch.step_into(&numbers, seen, masks).map_err(|error| self.failure(error, actions))
    }

    fn step(&mut self, py: Python<'_>, actions: &[i64], chosen: &[bool]) -> PyResult<()> {
        let taken = |(row, &action): (usize, _)| {
            (chosen.get(row) != Some(&false)).then_some(number(action))
        };
        let numbers: Vec<_> = actions.iter().enumerate().map(taken).collect();
        let stepped = self.change(py, move |batch| batch.step_some(&numbers))?;
        stepped.map_err(|error| self.failure(error, actions))
    }

    fn reset(&mut self, py: Python<'_>, chosen: Vec<bool>) -> PyResult<()> {
        self.change(py, move |batch| batch.reset(&chosen))?.map_err(|it| self.failure(it, &[]))
    }
}
