//! Matches, records and simulations, with Beetle as the game.

mod conformance;
mod gamble;
mod mcts;
mod records;
mod review;
mod simulation;
