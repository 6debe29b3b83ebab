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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Config {
    mazes: Arc<[Maze]>,
    built_in: bool,
    first_level: u32,
    damage: u8,
    heal: u8,
    fright: u32,
    cage: u32,
    max_ticks: u32,
    harder: u8,
    red_outside: bool,
    lasting_fright: bool,
    endless: bool,
}

impl Default for Config {
    fn default() -> Self {
        Stored::default().into_config().with_lasting_fright(true)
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

    /// Starts at this level, counted from 1, with its maze and its difficulty.
    #[must_use]
    pub fn with_first_level(self, first_level: u32) -> Self {
        Self { first_level, ..self }
    }

    /// Makes the ghosts of each level as hard as they would be this many levels later.
    #[must_use]
    pub fn with_harder(self, harder: u8) -> Self {
        Self { harder, ..self }
    }

    /// Sets whether the first ghost starts each maze just outside its cage, already hunting.
    #[must_use]
    pub fn with_red_outside(self, red_outside: bool) -> Self {
        Self { red_outside, ..self }
    }

    /// Sets whether a ghost that leaves its cage during a fright comes out frightened.
    #[must_use]
    pub fn with_lasting_fright(self, lasting_fright: bool) -> Self {
        Self { lasting_fright, ..self }
    }

    /// Sets whether the mazes come round again, with ever faster ghosts and shorter frights.
    #[must_use]
    pub fn with_endless(self, endless: bool) -> Self {
        Self { endless, ..self }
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

    /// The level at which the game starts. By default 1.
    #[inline]
    pub fn first_level(&self) -> u32 {
        self.first_level
    }

    /// By how many levels the ghosts are harder than usual. By default 0.
    #[inline]
    pub fn harder(&self) -> u8 {
        self.harder
    }

    /// Whether the first ghost starts outside its cage. By default it does not.
    #[inline]
    pub fn red_outside(&self) -> bool {
        self.red_outside
    }

    /// Whether a ghost that leaves its cage during a fright comes out frightened. By default it does.
    #[inline]
    pub fn lasting_fright(&self) -> bool {
        self.lasting_fright
    }

    /// Whether the game goes on after its last maze. By default it does not.
    #[inline]
    pub fn is_endless(&self) -> bool {
        self.endless
    }

    /// Whether a game can start from this config.
    pub fn validate(&self) -> Result<(), ConfigError> {
        let levels = self.mazes.len();
        match *self {
            Self { damage, .. } if damage > FULL_HEALTH => Err(ConfigError::Damage(damage)),
            Self { heal, .. } if heal > FULL_HEALTH => Err(ConfigError::Heal(heal)),
            Self { max_ticks: 0, .. } => Err(ConfigError::NoTicks),
            _ if self.mazes.is_empty() => Err(ConfigError::NoMaze),
            Self { first_level: level, .. } if !(1..=levels).contains(&(level as usize)) => {
                Err(ConfigError::FirstLevel { level, levels })
            }
            _ => Ok(()),
        }
    }

    /// A config with these mazes and this first level, and every other setting at its default.
    pub(crate) fn with_usual_rules(self) -> Self {
        let Self { mazes, built_in, first_level, .. } = self;
        Stored { first_level, ..Stored::default() }
            .with_mazes(mazes, built_in)
            .with_lasting_fright(true)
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
    /// The game is to start at a level that it does not have.
    #[error("the first level is from 1 to {levels}, not {level}")]
    FirstLevel {
        /// The level that was asked for.
        level: u32,
        /// How many mazes there are.
        levels: usize,
    },
}

/// A config as records keep it. A setting that release 1.0 lacked is left out if it has the value
/// that 1.0 played by. So a missing `lasting_fright` means false, although the default is true.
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
    #[serde(skip_serializing_if = "is_one")]
    first_level: u32,
    #[serde(skip_serializing_if = "is_default")]
    harder: u8,
    #[serde(skip_serializing_if = "is_default")]
    red_outside: bool,
    #[serde(skip_serializing_if = "is_default")]
    lasting_fright: bool,
    #[serde(skip_serializing_if = "is_default")]
    endless: bool,
}

fn is_one(level: &u32) -> bool {
    *level == 1
}

fn is_default<T: Default + PartialEq>(setting: &T) -> bool {
    *setting == T::default()
}

impl Default for Stored {
    fn default() -> Self {
        Self {
            mazes: None,
            damage: 25,
            heal: 25,
            fright: 48,
            cage: 32,
            max_ticks: 20_000,
            first_level: 1,
            harder: 0,
            red_outside: false,
            lasting_fright: false,
            endless: false,
        }
    }
}

impl Stored {
    fn into_config(mut self) -> Config {
        match self.mazes.take() {
            Some(mazes) => self.with_mazes(mazes.into(), false),
            None => self.with_mazes(Maze::built_in().into(), true),
        }
    }

    fn with_mazes(self, mazes: Arc<[Maze]>, built_in: bool) -> Config {
        Config {
            mazes,
            built_in,
            first_level: self.first_level,
            damage: self.damage,
            heal: self.heal,
            fright: self.fright,
            cage: self.cage,
            max_ticks: self.max_ticks,
            harder: self.harder,
            red_outside: self.red_outside,
            lasting_fright: self.lasting_fright,
            endless: self.endless,
        }
    }
}

impl From<Config> for Stored {
    fn from(config: Config) -> Self {
        Self {
            mazes: (!config.built_in).then(|| config.mazes.to_vec()),
            damage: config.damage,
            heal: config.heal,
            fright: config.fright,
            cage: config.cage,
            max_ticks: config.max_ticks,
            first_level: config.first_level,
            harder: config.harder,
            red_outside: config.red_outside,
            lasting_fright: config.lasting_fright,
            endless: config.endless,
        }
    }
}

impl TryFrom<Stored> for Config {
    type Error = ConfigError;

    fn try_from(stored: Stored) -> Result<Self, ConfigError> {
        let config = stored.into_config();
        config.validate().map(|()| config)
    }
}
