//! What holds for every game.

mod batch;
mod bots;
mod conformance;
mod encodings;
mod figures;
mod frozen;
mod habits;
mod looking_ahead;
mod race;
mod review;
mod secrets;
mod serde_forms;
mod setups;
mod trees;
