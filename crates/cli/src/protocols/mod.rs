//! `exec:` seats, and Parlor as a UCI or GTP engine.

pub mod exec;
pub mod gtp;
pub mod uci;
