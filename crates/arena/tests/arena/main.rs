//! Matches, records and simulations, with Beetle as the game.

mod conformance;
mod gamble;
mod mcts;
mod counter;
mod matches;
mod records;
mod review;
mod simulation;
