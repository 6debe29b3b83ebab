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
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    /// `None` for a Chess960 position drawn from the seed.
    start: Option<Position>,
    #[serde(default = "Revision::first", skip_serializing_if = "Revision::is_first")]
    pub(super) revision: Revision,
}

/// The revision of Parlor's chess rules. A saved game keeps its own, so that it still replays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub(super) enum Revision {
    /// A draw may be agreed at once, and a bare king wins by resignation or on time.
    First = 1,
    /// Play goes on in a position that a wall of pawns has made dead.
    Second = 2,
    Third = 3,
}

impl Revision {
    fn first() -> Self {
        Self::First
    }

    fn is_first(&self) -> bool {
        *self == Self::First
    }
}

impl From<Revision> for u8 {
    fn from(revision: Revision) -> Self {
        revision as u8
    }
}

impl TryFrom<u8> for Revision {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            3 => Ok(Self::Third),
            _ => Err("this release knows revisions 1 to 3 of the laws"),
        }
    }
}

/// Why a config cannot be played. Every one can today, since a [`Position`] is always sound.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {}

impl Default for Config {
    fn default() -> Self {
        Self { start: Some(Position::default()), revision: Revision::Third }
    }
}

impl Config {
    /// Starts from this position.
    #[must_use]
    pub fn with_start(self, start: Position) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Starts from a Chess960 position that the seed picks.
    #[must_use]
    pub fn with_random_chess960(self) -> Self {
        Self { start: None, ..self }
    }

    /// The starting position, or `None` if the seed picks it.
    pub fn start(&self) -> Option<&Position> {
        self.start.as_ref()
    }

    /// Checks that a game can start from this config. At present every config passes.
    pub fn validate(&self) -> Result<(), ConfigError> {
        Ok(())
    }

    /// The starting position. **Stability:** a seed picks the same one in every release.
    pub(super) fn position(&self, seed: Seed) -> Position {
        let drawn = || Position::chess960(seed.chance().below(960) as u16);
        self.start.or_else(drawn).unwrap_or_default()
    }
}
