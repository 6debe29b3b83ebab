use alloc::{sync::Arc, vec::Vec};

use serde::{Deserialize, Serialize};

use crate::maze::Maze;

/// Pac-Man's health at the start, and the most that he can have.
pub(crate) const FULL_HEALTH: u8 = 100;

/// The mazes of a game and the figures of its rules.
///
/// Cloning is cheap, and so is starting a game: the mazes are read once, here, and shared.
///
/// ```
/// let brutal = pacman_core::Config::default().with_damage(100).with_fright(16);
/// assert_eq!((brutal.damage(), brutal.heal(), brutal.mazes().len()), (100, 25, 4));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Config {
    mazes: Arc<[Maze]>,
    built_in: bool,
    damage: u8,
    heal: u8,
    fright: u32,
    cage: u32,
    max_ticks: u32,
}

impl Default for Config {
    fn default() -> Self {
        Stored::default().into_config()
    }
}

impl Config {
    /// Plays these mazes in turn, in place of the built-in ones.
    #[must_use]
    pub fn with_mazes(self, mazes: impl IntoIterator<Item = Maze>) -> Self {
        Self { mazes: mazes.into_iter().collect(), built_in: false, ..self }
    }

    /// Sets the health that a ghost's touch costs, up to 100.
    #[must_use]
    pub fn with_damage(self, damage: u8) -> Self {
        Self { damage, ..self }
    }

    /// Sets the health that fruit restores, up to 100.
    #[must_use]
    pub fn with_heal(self, heal: u8) -> Self {
        Self { heal, ..self }
    }

    /// Sets how many ticks a fright lasts.
    #[must_use]
    pub fn with_fright(self, fright: u32) -> Self {
        Self { fright, ..self }
    }

    /// Sets how many ticks an eaten ghost stays caged.
    #[must_use]
    pub fn with_cage(self, cage: u32) -> Self {
        Self { cage, ..self }
    }

    /// Sets the number of ticks after which the game is lost.
    #[must_use]
    pub fn with_max_ticks(self, max_ticks: u32) -> Self {
        Self { max_ticks, ..self }
    }

    /// The mazes, one for each level. By default the four built-in ones.
    #[inline]
    pub fn mazes(&self) -> &[Maze] {
        &self.mazes
    }

    /// The health that a ghost's touch costs. By default 25.
    #[inline]
    pub fn damage(&self) -> u8 {
        self.damage
    }

    /// The health that fruit restores. By default 25.
    #[inline]
    pub fn heal(&self) -> u8 {
        self.heal
    }

    /// How many ticks a fright lasts. By default 48.
    #[inline]
    pub fn fright(&self) -> u32 {
        self.fright
    }

    /// How many ticks an eaten ghost stays caged. By default 32.
    #[inline]
    pub fn cage(&self) -> u32 {
        self.cage
    }

    /// The number of ticks after which the game is lost. By default 20,000.
    #[inline]
    pub fn max_ticks(&self) -> u32 {
        self.max_ticks
    }

    pub(crate) fn validate(&self) -> Result<(), ConfigError> {
        match *self {
            Self { damage, .. } if damage > FULL_HEALTH => Err(ConfigError::Damage(damage)),
            Self { heal, .. } if heal > FULL_HEALTH => Err(ConfigError::Heal(heal)),
            Self { max_ticks: 0, .. } => Err(ConfigError::NoTicks),
            _ if self.mazes.is_empty() => Err(ConfigError::NoMaze),
            _ => Ok(()),
        }
    }
}

/// Why a [`Config`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// The damage is more than a whole health bar.
    #[error("damage is at most {FULL_HEALTH}, not {0}")]
    Damage(u8),
    /// The healing is more than a whole health bar.
    #[error("healing is at most {FULL_HEALTH}, not {0}")]
    Heal(u8),
    /// The tick limit is 0.
    #[error("the tick limit is at least 1")]
    NoTicks,
    /// The list of mazes is empty.
    #[error("a game needs a maze")]
    NoMaze,
}

/// A config as records keep it.
#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Stored {
    /// `None` stands for the built-in mazes.
    mazes: Option<Vec<Maze>>,
    damage: u8,
    heal: u8,
    fright: u32,
    cage: u32,
    max_ticks: u32,
}

impl Default for Stored {
    fn default() -> Self {
        Self { mazes: None, damage: 25, heal: 25, fright: 48, cage: 32, max_ticks: 20_000 }
    }
}

impl Stored {
    fn into_config(self) -> Config {
        let Self { mazes, damage, heal, fright, cage, max_ticks } = self;
        let built_in = mazes.is_none();
        let mazes = mazes.map_or_else(|| Maze::built_in().into(), Arc::from);
        Config { mazes, built_in, damage, heal, fright, cage, max_ticks }
    }
}

impl From<Config> for Stored {
    fn from(Config { mazes, built_in, damage, heal, fright, cage, max_ticks }: Config) -> Self {
        Self { mazes: (!built_in).then(|| mazes.to_vec()), damage, heal, fright, cage, max_ticks }
    }
}

impl TryFrom<Stored> for Config {
    type Error = ConfigError;

    fn try_from(stored: Stored) -> Result<Self, ConfigError> {
        let config = stored.into_config();
        config.validate().map(|()| config)
    }
}
