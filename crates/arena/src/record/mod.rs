//! Matches as JSON Lines.
//!
//! **Stability:** every later release reads every record of format 1.

mod error;
mod lines;
mod progress;
mod read;
mod write;

pub use error::{RecordError, RecordFault};
pub use progress::RecordProgress;
pub use read::{Record, TornLine};
pub use write::RecordWriter;
