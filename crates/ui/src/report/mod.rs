//! What is read after the games: summaries and pages.

pub mod collection;
pub mod comparison;
pub mod review;
pub mod saved_games;
pub mod summary;
pub mod worksheet;
