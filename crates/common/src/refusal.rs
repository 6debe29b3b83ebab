use core::error::Error;

use serde::{Deserialize, Serialize};

/// Why an action was refused, in words that programs can rely on.
pub trait Refusal: Error {
    /// The broad kind of fault.
    fn kind(&self) -> RefusalKind;

    /// A stable word for the rule at fault, such as `must_play`.
    fn reason(&self) -> &'static str;
}

/// The broad kind of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalKind {
    /// The text is no action.
    Unreadable,
    /// The action is against the rules here.
    Illegal,
    /// The game has ended.
    GameOver,
    /// The text is past a limit.
    TooLong,
}

/// The plainest [`Refusal`], for a game that needs no error type of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("refused: {reason}")]
pub struct Refused {
    kind: RefusalKind,
    reason: &'static str,
}

impl Refused {
    /// A refusal with a stable word for the rule at fault.
    pub const fn new(kind: RefusalKind, reason: &'static str) -> Self {
        Self { kind, reason }
    }
}

impl Refusal for Refused {
    fn kind(&self) -> RefusalKind {
        self.kind
    }

    fn reason(&self) -> &'static str {
        self.reason
    }
}
