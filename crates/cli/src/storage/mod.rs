//! Reads files in any encoding or compression, and writes files so that nothing is lost.

pub mod collection;
pub mod destination;
pub mod files;
pub mod game_files;
pub mod high_scores;
pub mod input;
pub mod run_files;
pub mod save_file;
pub mod save_folder;
pub mod saved_match;
pub mod study_file;
