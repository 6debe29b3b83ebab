//! What chess and Go share in the `board` program.

pub mod free;
pub mod lobby;
