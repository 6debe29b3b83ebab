//! Many seeded games, on many threads, with one result.

mod plan;
mod run;
mod worker;

pub use plan::{Rotation, Simulation, SimulationError};
pub use worker::Finished;
