//! The interface between the terminal and anything that prompts the user.

mod conversation;
pub mod line;
mod question;
pub mod reply;

pub use conversation::{Conversation, Request};
pub use line::{Input, TypedLine};
pub use question::{Question, ReadAnswer};
pub use reply::{InputError, Reply};
