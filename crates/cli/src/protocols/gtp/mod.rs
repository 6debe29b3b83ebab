//! The Go Text Protocol, version 2: Parlor as an engine, and other engines as players.

mod analysis;
mod clock;
mod commands;
pub mod line;
pub mod seat;
pub mod server;
