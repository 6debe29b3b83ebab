//! The real-time game, played or watched. The caller passes in the keys and the clock's beats.

mod menu;
pub mod screen;
pub mod source;
pub mod state;
mod steering;
mod title;
