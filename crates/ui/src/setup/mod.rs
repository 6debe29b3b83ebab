//! Options, seats, bots, openings and run plans, for the programs and Python alike.

pub mod bots;
pub mod error;
pub mod game_setup;
pub mod openings;
pub mod players;
pub mod run_plan;
pub mod seating;
