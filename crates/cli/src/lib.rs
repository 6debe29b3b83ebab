//! What Parlor's five programs share: arguments, the table, saves, simulation and languages.
//!
//! A program implements [`Front`] for its game and hands its arguments to [`launch`].
//! `src/bin/beetle` is the smallest. This library serves those programs alone, and its API may
//! change in any release.

mod args;
mod chart;
mod console;
mod failure;
pub mod files;
mod front;
mod launch;
mod opening;
pub mod out;
mod outside;
mod play;
mod remark;
mod replay;
mod reply;
mod save;
mod scene;
mod seating;
pub mod signals;
mod simulate;
pub mod style;
mod table;
mod task;
mod usage;
pub mod words;

pub use args::{Invocation, NoFlags, NoTools};
pub use chart::chart;
pub use console::{Console, Input, LINE_LIMIT, read_line};
pub use failure::{Failure, Result};
pub use front::{Exact, Front, Hint, Setup};
pub use launch::{fresh_seed, launch};
pub use outside::{Engine, Program};
pub use play::ending;
pub use remark::{Mistake, Remark};
pub use replay::open_record;
pub use scene::{Scene, Step};
pub use seating::{BotKind, Effort, Protocol, Seating, means_any_bot};
pub use table::Table;
pub use task::{Job, Task};
