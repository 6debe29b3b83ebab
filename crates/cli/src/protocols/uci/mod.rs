//! The Universal Chess Interface: Parlor as an engine.

mod clock;
pub mod line;
pub mod server;
mod thinker;
