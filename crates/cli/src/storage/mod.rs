//! Reads files in any encoding or compression, and writes files so that nothing is lost.

pub mod collection;
mod destination;
pub mod files;
pub mod game_files;
pub mod high_scores;
pub mod input;
pub mod run_files;
pub mod save_file;
pub mod save_folder;
mod saved_match;
mod study_file;

pub use collection::{Checked, CollectionArgs};
pub use destination::Destination;
pub use files::{AtomicFile, Existing};
pub use input::EncodingArg;
pub use save_file::SaveFile;
pub use saved_match::{SavedMatch, Saving};
pub use study_file::StudyFile;
