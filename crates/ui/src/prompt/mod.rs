//! The interface between the terminal and anything that prompts the user.

pub mod conversation;
pub mod line;
pub mod question;
pub mod reply;
