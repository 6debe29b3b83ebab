//! The game in real time, played or watched. Keys and beats of the clock come in as values.

mod menu;
pub mod screen;
pub mod source;
pub mod state;
mod steering;
mod title;
