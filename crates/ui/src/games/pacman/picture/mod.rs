//! The game as characters on a screen, for real time and for line mode alike.

pub mod canvas;
pub mod field;
pub mod layout;
pub mod sprite;
pub mod status;
pub mod theme;
mod walls;
