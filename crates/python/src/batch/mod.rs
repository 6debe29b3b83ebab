//! The class `Batch`.

mod any;
mod class;

pub use class::Batch;
