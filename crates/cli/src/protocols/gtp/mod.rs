//! The Go Text Protocol, version 2: Parlor as an engine.

mod analysis;
mod clock;
mod commands;
pub mod line;
mod rules;
pub mod server;
