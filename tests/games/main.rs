//! What holds for every game.

mod conformance;
mod figures;
mod frozen;
mod race;
mod secrets;
mod serde_forms;
mod setups;
