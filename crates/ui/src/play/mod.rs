//! A match at the prompt, and the JSON replies.

pub mod context;
mod game_clock;
pub mod game_text;
mod interpreter;
pub mod json;
pub mod level;
mod race;
mod race_clock;
mod screen;
pub mod seated;
pub mod session;
pub mod wording;
