use std::panic::{self, AssertUnwindSafe};

use common::{Game, Seed};

/// How a game broke its contract, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{game}, seed {seed}, after {ply} actions: {fault}")]
pub struct Violation {
    game: &'static str,
    seed: Seed,
    ply: usize,
    fault: String,
}

impl Violation {
    pub(crate) const fn new<G: Game>(seed: Seed, ply: usize, fault: String) -> Self {
        Self { game: G::NAME, seed, ply, fault }
    }

    /// The game's [name](Game::NAME).
    pub const fn game(&self) -> &'static str {
        self.game
    }

    /// The seed that shows the fault again.
    pub const fn seed(&self) -> Seed {
        self.seed
    }

    /// How many actions had been taken.
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// What went wrong, in words for a programmer. They may change between releases.
    pub fn fault(&self) -> &str {
        &self.fault
    }
}

/// What a check found, or the fault in words.
pub(super) type Verdict<T = ()> = Result<T, String>;

/// Runs a check, and turns a panic in the game into a fault, so that its seed and ply are reported.
pub(super) fn catching<T>(check: impl FnOnce() -> Verdict<T>) -> Verdict<T> {
    panic::catch_unwind(AssertUnwindSafe(check)).unwrap_or_else(|payload| {
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(payload.downcast_ref::<&str>().copied());
        Err(format!("it panicked: {}", message.unwrap_or("with no message")))
    })
}

macro_rules! require {
    ($holds:expr, $($fault:tt)+) => {
        if !$holds {
            return Err(format!($($fault)+));
        }
    };
}

pub(super) use require;
