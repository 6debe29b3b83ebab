//! A match at the prompt, and the JSON replies.
//!
//! Start reading at [`Session`]. A game takes part by implementing [`GameText`].

mod context;
pub(crate) mod game_clock;
mod game_text;
mod held_move;
mod interpreter;
pub mod json;
pub mod level;
mod race;
mod screen;
mod seated;
mod session;
mod task;
pub mod wording;

pub use context::{MatchContext, Step};
pub use game_text::{Advise, GameText, Hint, Kind};
pub use held_move::Warn;
pub use race::Race;
pub use seated::{Acted, SeatedMatch};
pub use session::Session;
pub use task::Task;
