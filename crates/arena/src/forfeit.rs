use std::fmt;

use serde::{Deserialize, Serialize};

/// Why a player lost without playing on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    cause: ForfeitCause,
    detail: String,
}

/// The kind of a [`Forfeit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ForfeitCause {
    /// The player could not be started.
    Missing,
    /// The player did not answer in time.
    Late,
    /// The player stopped, or had no answer.
    Silent,
    /// The player's answer was longer than the limit, or it kept writing without reading.
    Flooded,
    /// The answer was unreadable or against the rules.
    Illegal,
}

impl Forfeit {
    /// A forfeit with its evidence, such as the answer at fault. `detail` may be empty.
    pub fn new(cause: ForfeitCause, detail: impl Into<String>) -> Self {
        Self { cause, detail: detail.into() }
    }

    /// The kind of forfeit.
    pub fn cause(&self) -> ForfeitCause {
        self.cause
    }

    /// The evidence, if any.
    pub fn detail(&self) -> &str {
        &self.detail
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.cause {
            ForfeitCause::Missing => "the player could not be started",
            ForfeitCause::Late => "the player did not answer in time",
            ForfeitCause::Silent => "the player gave no answer",
            ForfeitCause::Flooded => "the player wrote too much",
            ForfeitCause::Illegal => "the player's answer was refused",
        })?;
        if self.detail.is_empty() { Ok(()) } else { write!(f, ": {}", self.detail) }
    }
}

impl std::error::Error for Forfeit {}
