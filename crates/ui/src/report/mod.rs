//! What is read after the games: summaries and pages.

pub mod summary;
