//! A game at a prompt: lines and the time come in, and [requests](request::Request) go out.
//!
//! [`driver`] is the way in. A game takes part by implementing [`game_text::GameText`] and
//! [`game_setup::GameSetup`].

pub mod bots;
mod coach;
pub mod context;
pub mod drill;
pub mod driver;
mod game_clock;
pub mod game_review;
pub mod game_setup;
pub mod game_text;
pub mod game_tree;
mod interpreter;
pub mod json;
pub mod level;
pub mod line;
pub mod openings;
pub mod players;
pub mod puzzles;
mod race;
mod race_clock;
pub mod records;
pub mod reply;
pub mod request;
mod screen;
pub mod seated;
pub mod seating;
pub mod setup_error;
pub mod viewer;
pub mod wording;
