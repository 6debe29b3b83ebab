//! A match at the prompt, and the JSON replies.
//!
//! Start reading at [`session`]. A game takes part by implementing [`game_text::GameText`].

pub mod context;
pub(crate) mod game_clock;
pub mod game_text;
pub mod held_move;
mod interpreter;
pub mod json;
pub mod level;
pub mod race;
mod screen;
pub mod seated;
pub mod session;
pub mod task;
pub mod wording;
