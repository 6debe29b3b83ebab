//! The real-time game, played or watched. The caller passes in the keys and the clock's beats.

mod menu;
mod mouse;
pub mod screen;
pub mod source;
pub mod state;
mod title;
