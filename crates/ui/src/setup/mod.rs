//! Options, seats, bots, openings and run plans, for the programs and Python alike.

pub mod bots;
mod error;
mod game_setup;
mod openings;
pub mod players;
mod run_plan;
mod seating;

pub use bots::{BotKind, Bots, Effort};
pub use error::SetupError;
pub use game_setup::{Exact, GameSetup, Setup};
pub use openings::{Book, Wanted};
pub use players::{PlayerSpec, Protocol};
pub use run_plan::{RunKind, RunPlan, Table};
pub use seating::Seating;
