//! Other programs as players, and Parlor as their engine.

pub mod exec;
pub mod gtp;
pub mod program;
pub mod uci;
