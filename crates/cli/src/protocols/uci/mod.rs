//! The Universal Chess Interface: Parlor as an engine, and other engines as players.

mod clock;
pub mod line;
pub mod seat;
pub mod server;
mod thinker;
