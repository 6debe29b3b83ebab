//! The commands that every game has, a file for each.

mod adjudication;
pub mod args;
mod choose_args;
mod command;
pub mod compare;
pub mod engine;
mod game_flags;
mod game_rows;
pub mod games;
pub mod launch;
mod learn;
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
mod usage;

pub use args::{ClockArg, NoFlags};
pub use choose_args::ChooseArgs;
pub use command::{Command, CommandLine};
pub use game_flags::GameFlags;
pub use learn::LearnArgs;
pub use usage::GameHelp;
