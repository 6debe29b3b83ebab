//! Matches, records and simulations, with Beetle as the game.

mod conformance;
mod records;
mod simulation;
