//! What a run came to, kept as integers so that runs add up exactly.

mod histogram;
mod json;
mod merge;
mod standing;
mod tally;
mod totals;

pub use histogram::{Bin, Histogram};
pub use merge::MergeError;
pub use standing::{Interval, Standing};
pub(crate) use tally::Tally;
pub(crate) use totals::Settings;
pub use totals::Summary;
