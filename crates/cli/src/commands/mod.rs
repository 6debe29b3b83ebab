//! The commands that every game has, a file for each.

pub mod args;
pub mod command;
pub mod game_files;
pub mod game_flags;
mod game_logs;
pub mod games;
pub mod launch;
pub mod merge;
pub mod play;
pub mod practice;
pub mod prompt;
pub mod replay;
pub mod review;
pub mod setup;
pub mod simulate;
mod usage;
