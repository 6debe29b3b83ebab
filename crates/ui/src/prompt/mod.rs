//! The one protocol between a conversation and the terminal.

pub mod conversation;
pub mod line;
pub mod question;
pub mod reply;
