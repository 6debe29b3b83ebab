use std::{
    fmt,
    num::NonZeroUsize,
    ops::Range,
    sync::{Arc, atomic::AtomicBool},
};

use common::{Game, Seed};

use crate::{
    adjudication::Adjudication,
    fingerprint::Fingerprint,
    matches::Match,
    openings::Openings,
    player::Entrant,
    pool::Schedule,
    setup::{RunResult, Setup},
};

/// A run of games between the same entrants.
///
/// Game `i` is played with the seed [`seed.derive(i)`](Seed::derive), so any range of a run can
/// be played alone, and the [`Summary`](crate::Summary) does not depend on the threads.
#[derive(Clone)]
pub struct Simulation<G: Game> {
    pub(crate) setup: Setup<G>,
    pub(crate) entrants: Vec<Entrant<G>>,
    pub(super) first_game: u64,
    games: u64,
    pub(super) rotation: Rotation,
    pub(super) schedule: Schedule,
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

impl<G: Game> Simulation<G> {
    /// A run of a thousand games on all cores, with the entrants in seat order.
    pub fn new(
        config: G::Config,
        seed: Seed,
        entrants: impl IntoIterator<Item = Entrant<G>>,
    ) -> Self {
        Self {
            setup: Setup::new(config, seed),
            entrants: entrants.into_iter().collect(),
            first_game: 0,
            games: 1000,
            rotation: Rotation::Fixed,
            schedule: Schedule::default(),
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

    /// Ends games of two seats early by these rules.
    #[must_use]
    pub fn with_adjudication(mut self, rules: Adjudication) -> Self {
        self.setup.adjudication = Some(rules).filter(|&rules| rules != Adjudication::default());
        self
    }

    /// Uses this many threads.
    #[must_use]
    pub fn with_threads(mut self, threads: NonZeroUsize) -> Self {
        self.schedule.threads = Some(threads);
        self
    }

    /// Begins every game with these actions, each by the seat to act.
    #[must_use]
    pub fn with_opening(mut self, opening: impl IntoIterator<Item = G::Action>) -> Self {
        self.setup.opening = opening.into_iter().collect();
        self
    }

    /// Gives each game an opening of its own. If the players change seats, an opening is kept
    /// until they have been round the table.
    #[must_use]
    pub fn with_openings(mut self, openings: Openings<G>) -> Self {
        self.setup.set_openings(openings);
        self
    }

    /// Stops early once `stop` is set. The summary then ends before the first unfinished game.
    #[must_use]
    pub fn with_stop(mut self, stop: Arc<AtomicBool>) -> Self {
        self.schedule.stop = stop;
        self
    }

    /// Whether every game is played at random, from its first action to its last.
    pub(super) fn is_all_random(&self) -> bool {
        self.setup.has_no_opening()
            && self.setup.adjudication.is_none()
            && self.entrants.iter().all(Entrant::is_random)
    }

    pub(super) fn indices(&self) -> Option<Range<u64>> {
        Some(self.first_game..self.first_game.checked_add(self.games)?)
    }

    /// By how many seats the players are rotated in game `index`.
    #[inline]
    pub(super) fn shift(&self, index: u64) -> usize {
        match self.rotation {
            Rotation::Fixed => 0,
            Rotation::EachGame => (index % self.entrants.len().max(1) as u64) as usize,
        }
    }

    /// Sets `played` to the start of game `index`.
    #[inline]
    pub(super) fn begin(&self, played: &mut Match<G>, index: u64) -> RunResult<Fingerprint, G> {
        let seats = self.entrants.len();
        let opening = match self.rotation {
            Rotation::Fixed => index,
            Rotation::EachGame => index / seats.max(1) as u64,
        };
        self.setup.begin(played, index, opening, seats)
    }
}

impl<G: Game> fmt::Debug for Simulation<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Simulation")
            .field("settings", &self.setup.settings())
            .field("entrants", &self.entrants)
            .field("rotation", &self.rotation)
            .field("first_game", &self.first_game)
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}
