//! How each game of a run begins. Simulations and comparisons have this in common.

use std::sync::Arc;

use common::{Game, Seed, Turn};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    adjudication::Adjudication,
    fingerprint::Fingerprint,
    forfeit::Forfeit,
    matches::Match,
    openings::{Openings, Source},
};

/// The index at which the seed for openings is derived. No game or deal has this index.
const OPENINGS: u64 = u64::MAX;

/// Why a [`Simulation`](crate::Simulation) cannot run. `E` is the game's `ConfigError`.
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
    /// The player with this name could not [get ready](crate::Player::prepare) for a game.
    #[error("{0} cannot play: {1}")]
    Unprepared(String, Forfeit),
}

/// What cut short a run that stores its games. `S` is the store's error, and `E` the game's
/// `ConfigError`.
#[derive(Debug, thiserror::Error)]
pub enum Halt<S, E> {
    /// The next games could not be stored.
    #[error(transparent)]
    Store(S),
    /// The next game could not be played.
    #[error(transparent)]
    Play(SimulationError<E>),
}

pub(crate) type RunResult<T, G> = Result<T, SimulationError<<G as Game>::ConfigError>>;

#[derive(Clone)]
pub(crate) struct Setup<G: Game> {
    pub config: G::Config,
    pub seed: Seed,
    /// The actions that begin every game, unless a listed opening takes their place.
    pub opening: Vec<G::Action>,
    openings: Option<Arc<Openings<G>>>,
    pub adjudication: Option<Adjudication>,
}

/// A [`Setup`] in the form that a summary stores. All shards of one run have the same settings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub game: String,
    pub seed: Seed,
    pub config: Value,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opening: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub openings: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub adjudication: Option<Adjudication>,
    pub version: String,
}

impl<G: Game> Setup<G> {
    pub fn new(config: G::Config, seed: Seed) -> Self {
        Self { config, seed, opening: Vec::new(), openings: None, adjudication: None }
    }

    pub fn set_openings(&mut self, mut openings: Openings<G>) {
        if let Source::Listed(list) = &mut openings.source {
            self.seed.derive(OPENINGS).chance().shuffle(list);
        }
        self.openings = Some(Arc::new(openings));
    }

    /// Whether the games start with no opening, so that the players make every action.
    pub fn has_no_opening(&self) -> bool {
        self.opening.is_empty() && self.openings.is_none()
    }

    /// A match to [`begin`](Self::begin) games in.
    pub fn new_match(&self) -> RunResult<Match<G>, G> {
        Match::new(self.config.clone(), self.seed).map_err(SimulationError::Config)
    }

    /// Sets `played` to the start of the game with the seed of `index`, from opening number
    /// `opening`. Returns a hash of what the actions do not show, such as the opening's config.
    #[inline]
    pub fn begin(
        &self,
        played: &mut Match<G>,
        index: u64,
        opening: u64,
        seats: usize,
    ) -> RunResult<Fingerprint, G> {
        let source = self.openings.as_ref().map(|openings| &openings.source);
        let (mut actions, mut fingerprint) = (&self.opening, Fingerprint::new());
        if let Some(Source::Listed(list)) = source {
            let listed = &list[(opening % list.len() as u64) as usize];
            played.set_config(&listed.config);
            (actions, fingerprint) = (&listed.actions, fingerprint.number(listed.fingerprint));
        }
        played.restart(self.seed.derive(index)).map_err(SimulationError::Config)?;
        if played.game().seats() != seats {
            return Err(SimulationError::Seats(played.game().seats()));
        }
        take(played, actions)?;
        if let Some(Source::Seeded { plies, choose }) = source {
            let mut rng = self.seed.derive(opening).derive(OPENINGS).chance();
            let drawn = choose(played.game(), *plies, &mut rng);
            take(played, &drawn)?;
        }
        Ok(fingerprint)
    }

    pub fn settings(&self) -> Settings {
        Settings {
            game: G::NAME.to_owned(),
            seed: self.seed,
            config: serde_json::to_value(&self.config).unwrap_or_default(),
            opening: self.opening.iter().map(ToString::to_string).collect(),
            openings: self.openings.as_ref().map(|openings| openings.label().to_owned()),
            adjudication: self.adjudication,
            version: env!("CARGO_PKG_VERSION").to_owned(),
        }
    }
}

#[inline]
fn take<G: Game>(played: &mut Match<G>, actions: &[G::Action]) -> RunResult<(), G> {
    actions.iter().try_for_each(|action| match played.turn() {
        Turn::Seat(seat) if played.apply(seat, action.clone()).is_ok() => Ok(()),
        _ => Err(SimulationError::Opening(action.to_string())),
    })
}

impl Settings {
    /// The name in JSON of a setting that differs.
    pub fn difference(&self, other: &Self) -> Option<&'static str> {
        let settings = [
            ("game", self.game == other.game),
            ("seed", self.seed == other.seed),
            ("config", self.config == other.config),
            ("opening", self.opening == other.opening),
            ("openings", self.openings == other.openings),
            ("adjudication", self.adjudication == other.adjudication),
            // A search bot may play differently in another release.
            ("version", self.version == other.version),
        ];
        settings.into_iter().find(|(_, is_same)| !is_same).map(|(name, _)| name)
    }
}
