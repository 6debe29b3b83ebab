//! Other programs as players.

mod exec;
mod program;

pub(crate) use exec::ExecPlayer;
pub use program::{Engine, Program};
