//! Many seeded games, on many threads, with one result.

mod finished;
mod plan;
mod run;
mod worker;

pub use finished::Finished;
pub use plan::{Rotation, Simulation, SimulationError};
