//! Reports on finished games: reviews, summaries of runs, lists of games, and worksheets.

pub mod collection;
pub mod comparison;
pub mod review;
pub mod saved_games;
mod summary;
pub mod worksheet;

pub use summary::RunReport;
