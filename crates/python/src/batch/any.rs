//! A batch of any game, so that one Python class can hold them all.

use std::num::NonZeroUsize;

use arena::{Batch, Match, Status, StepError};
use common::{BufferError, Encode, Layout, Seat, Seed};
use pyo3::prelude::*;

use crate::{
    errors::{NO_SUCH_ACTION, bad_value, illegal},
    game::Game,
    games::Playable,
};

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
    fn step(
        &mut self,
        actions: &[i64],
        observations: &mut [u8],
        masks: &mut [bool],
    ) -> PyResult<()>;
}

struct Games<G: Encode> {
    batch: Batch<G>,
    /// A match of the batch's config and seed.
    start: Match<G>,
}

pub fn new<G: Playable + Encode>(
    start: Match<G>,
    rows: usize,
    threads: NonZeroUsize,
    max_steps: Option<NonZeroUsize>,
) -> PyResult<Box<dyn AnyBatch>> {
    if !start.history().is_empty() {
        return Err(bad_value("a batch starts from a position, not from moves: give fen, not pgn"));
    }
    let batch = Batch::new(start.config().clone(), rows, start.seed());
    let mut batch = batch.and_then(|batch| batch.with_threads(threads)).map_err(bad_value)?;
    if let Some(max_steps) = max_steps {
        batch = batch.with_max_steps(max_steps);
    }
    Ok(Box::new(Games { batch, start }))
}

impl<G: Playable + Encode> Games<G> {
    fn copy(&self, game: &G, row: usize) -> Game {
        let seed = self.start.seed().derive(row as u64);
        Game::unrecorded(self.start.looking_ahead(game.clone(), seed), Seat::FIRST)
    }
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
        Some(self.copy(self.batch.game(row)?, row))
    }

    fn ended(&self, row: usize) -> Option<Game> {
        Some(self.copy(self.batch.ended(row)?, row))
    }

    fn step(
        &mut self,
        actions: &[i64],
        observations: &mut [u8],
        masks: &mut [bool],
    ) -> PyResult<()> {
        let numbers: Vec<_> =
            actions.iter().map(|&it| it.try_into().unwrap_or(usize::MAX)).collect();
        self.batch.step_into(&numbers, observations, masks).map_err(|error| match &error {
            StepError::Illegal { row, cause: Some(cause), .. } => {
                illegal(error.to_string(), cause, Some(*row))
            }
            StepError::Illegal { row, .. } => {
                let message = format!("row {row} has no action with the number {}", actions[*row]);
                illegal(message, &NO_SUCH_ACTION, Some(*row))
            }
            _ => bad_value(format!("give {} actions, not {}", self.rows(), actions.len())),
        })
    }
}
