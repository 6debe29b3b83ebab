//! The game as widgets, for real time and for line mode alike.

pub mod cells;
pub mod eaten;
pub mod field;
pub mod large;
pub mod sprite;
pub mod status;
pub mod theme;
mod walls;
