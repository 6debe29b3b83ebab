//! The Universal Chess Interface, from both ends: as an engine, and as an engine's table.

mod clock;
mod line;
mod seat;
mod server;
mod thinker;

pub use seat::UciPlayer;
pub use server::serve;
