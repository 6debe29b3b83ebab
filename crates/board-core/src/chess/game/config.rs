use common::Seed;
use serde::{Deserialize, Serialize};

use crate::chess::position::Position;

/// Where a game starts. The default is the usual position.
///
/// ```
/// use board_core::chess::Config;
///
/// let endgame = Config::default().with_start("8/8/8/4k3/8/8/4P3/4K3 w - - 0 1".parse()?);
/// let shuffled = Config::default().with_random_chess960();
/// assert_eq!(shuffled.start(), None);
/// # Ok::<(), board_core::chess::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// `None` for a Chess960 position drawn from the seed.
    start: Option<Position>,
}

/// Why a config cannot be played. Every one can today, since a [`Position`] is always sound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {}

impl Default for Config {
    fn default() -> Self {
        Self { start: Some(Position::default()) }
    }
}

impl Config {
    /// Starts from this position.
    #[must_use]
    pub fn with_start(self, start: Position) -> Self {
        Self { start: Some(start) }
    }

    /// Starts from a Chess960 position that the seed picks.
    #[must_use]
    pub fn with_random_chess960(self) -> Self {
        Self { start: None }
    }

    /// The starting position, or `None` if the seed picks it.
    pub fn start(&self) -> Option<&Position> {
        self.start.as_ref()
    }

    /// **Stability:** the position that a seed picks is frozen.
    pub(super) fn position(&self, seed: Seed) -> Position {
        let drawn = || Position::chess960(seed.chance().below(960) as u16);
        self.start.or_else(drawn).unwrap_or_default()
    }
}
