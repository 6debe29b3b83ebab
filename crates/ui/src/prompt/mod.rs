//! The protocol between a conversation and the terminal.

pub mod line;
pub mod reply;
pub mod request;
