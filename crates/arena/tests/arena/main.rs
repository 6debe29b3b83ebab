//! Matches, records and simulations, with Beetle as the game.

mod adjudication;
mod comparison;
mod conformance;
mod counter;
mod gamble;
mod matches;
mod mcts;
mod records;
mod review;
mod simulation;
mod testing;
mod timing;
