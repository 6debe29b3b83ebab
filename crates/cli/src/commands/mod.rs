//! The commands that every game has, a file for each.

mod adjudication;
pub mod args;
pub mod choose_args;
pub mod command;
pub mod compare;
pub mod engine;
pub mod game_flags;
mod game_rows;
pub mod games;
pub mod launch;
pub mod learn;
mod long_run;
pub mod merge;
pub mod play;
pub mod practice;
pub mod prompt;
pub mod replay;
pub mod review;
mod run_args;
pub mod setup;
pub mod simulate;
pub mod usage;
