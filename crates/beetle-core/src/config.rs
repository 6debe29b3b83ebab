use serde::{Deserialize, Serialize};

/// The setup of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    players: usize,
    dice: Dice,
    max_rolls: u32,
}

/// Whose die is rolled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dice {
    /// The game's, which follows the seed.
    #[default]
    Seeded,
    /// The players' own. They say what it shows.
    Own,
}

/// Why a [`Config`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// There are this many players.
    #[error("Beetle is for 1 to {most} players, not {0}", most = Config::MAX_PLAYERS)]
    Players(usize),
    /// The limit on rolls is 0.
    #[error("a game needs at least one roll")]
    NoRolls,
}

impl Default for Config {
    /// Two players and a seeded die.
    fn default() -> Self {
        Self { players: 2, dice: Dice::Seeded, max_rolls: 100_000 }
    }
}

impl Config {
    /// The largest table.
    pub const MAX_PLAYERS: usize = 100;

    /// Seats this many players.
    #[must_use]
    pub fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// Uses these dice.
    #[must_use]
    pub fn with_dice(self, dice: Dice) -> Self {
        Self { dice, ..self }
    }

    /// Ends the game with no winner after this many rolls. A fair die never nears the default.
    #[must_use]
    pub fn with_max_rolls(self, max_rolls: u32) -> Self {
        Self { max_rolls, ..self }
    }

    /// How many players there are.
    pub fn players(&self) -> usize {
        self.players
    }

    /// Whose die is rolled.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The limit on rolls.
    pub fn max_rolls(&self) -> u32 {
        self.max_rolls
    }

    /// Whether a game can start from this config.
    #[inline]
    pub fn validate(&self) -> Result<(), ConfigError> {
        if !(1..=Self::MAX_PLAYERS).contains(&self.players) {
            return Err(ConfigError::Players(self.players));
        }
        if self.max_rolls == 0 { Err(ConfigError::NoRolls) } else { Ok(()) }
    }
}
