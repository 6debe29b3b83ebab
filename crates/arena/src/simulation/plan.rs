use std::{
    fmt,
    num::NonZeroUsize,
    ops::Range,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use common::{Game, Seed, Turn};

use crate::{Entrant, Match, summary::Settings};

/// A run of games between the same entrants.
///
/// Game `i` is played with the seed [`seed.derive(i)`](Seed::derive), so any range of a run can
/// be played alone, and the [`Summary`](crate::Summary) does not depend on the threads.
#[derive(Clone)]
pub struct Simulation<G: Game> {
    pub(super) config: G::Config,
    pub(super) seed: Seed,
    pub(super) entrants: Vec<Entrant<G>>,
    opening: Vec<G::Action>,
    first_game: u64,
    games: u64,
    rotation: Rotation,
    pub(super) threads: Option<NonZeroUsize>,
    stop: Arc<AtomicBool>,
}

/// Whether the players change seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rotation {
    /// Player `p` always has seat `p`.
    #[default]
    Fixed,
    /// In game `i` player `p` has seat `p + i`, round the table.
    EachGame,
}

/// Why a [`Simulation`] cannot run. `E` is the game's `ConfigError`.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SimulationError<E> {
    /// The config cannot be played.
    #[error(transparent)]
    Config(E),
    /// There is not one entrant for each of this many seats.
    #[error("the game needs one entrant for each of its {0} seats")]
    Seats(usize),
    /// This action of the opening was refused.
    #[error("the opening action `{0}` was refused")]
    Opening(String),
    /// The last game's index would not fit 64 bits.
    #[error("the run goes past the last game that a seed has")]
    Range,
    /// The threads could not be started. The text says why.
    #[error("cannot start the threads: {0}")]
    Threads(String),
}

impl<G: Game> Simulation<G> {
    /// A run of a thousand games on all cores, with the entrants in seat order.
    pub fn new(
        config: G::Config,
        seed: Seed,
        entrants: impl IntoIterator<Item = Entrant<G>>,
    ) -> Self {
        Self {
            config,
            seed,
            entrants: entrants.into_iter().collect(),
            opening: Vec::new(),
            first_game: 0,
            games: 1000,
            rotation: Rotation::Fixed,
            threads: None,
            stop: Arc::default(),
        }
    }

    /// Plays this many games.
    #[must_use]
    pub fn with_games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Starts at this index, to play one shard of a longer run.
    #[must_use]
    pub fn with_first_game(self, first_game: u64) -> Self {
        Self { first_game, ..self }
    }

    /// Sets whether the players change seats.
    #[must_use]
    pub fn with_rotation(self, rotation: Rotation) -> Self {
        Self { rotation, ..self }
    }

    /// Uses this many threads.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Begins every game with these actions, each by the seat to act.
    #[must_use]
    pub fn with_opening(self, opening: impl IntoIterator<Item = G::Action>) -> Self {
        Self { opening: opening.into_iter().collect(), ..self }
    }

    /// Stops early once `stop` is set. The summary is then of the unbroken run of games finished.
    #[must_use]
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    #[inline]
    pub(super) fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Whether every action of every game is left to chance.
    pub(super) fn is_all_random(&self) -> bool {
        self.opening.is_empty() && self.entrants.iter().all(Entrant::is_random)
    }

    pub(super) fn indices(&self) -> Option<Range<u64>> {
        Some(self.first_game..self.first_game.checked_add(self.games)?)
    }

    /// How many seats on the players have moved in game `index`.
    #[inline]
    pub(super) fn shift(&self, index: u64) -> usize {
        match self.rotation {
            Rotation::Fixed => 0,
            Rotation::EachGame => (index % self.entrants.len().max(1) as u64) as usize,
        }
    }

    /// Sets `played` to the start of game `index`.
    #[inline]
    pub(super) fn start(
        &self,
        played: &mut Match<G>,
        index: u64,
    ) -> Result<(), SimulationError<G::ConfigError>> {
        played.restart(self.seed.derive(index)).map_err(SimulationError::Config)?;
        if played.game().seats() != self.entrants.len() {
            return Err(SimulationError::Seats(played.game().seats()));
        }
        for action in &self.opening {
            match played.turn() {
                Turn::Seat(seat) if played.apply(seat, action.clone()).is_ok() => {}
                _ => return Err(SimulationError::Opening(action.to_string())),
            }
        }
        Ok(())
    }

    pub(super) fn settings(&self) -> Settings {
        Settings {
            game: G::NAME.to_owned(),
            seed: self.seed,
            version: env!("CARGO_PKG_VERSION").to_owned(),
            rotate: self.rotation == Rotation::EachGame,
            config: serde_json::to_value(&self.config).unwrap_or_default(),
            opening: self.opening.iter().map(ToString::to_string).collect(),
        }
    }
}

impl<G: Game> fmt::Debug for Simulation<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("settings", &self.settings())
            .field("entrants", &self.entrants)
            .field("first_game", &self.first_game)
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}
