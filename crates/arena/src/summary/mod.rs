//! The results of a run, kept as integers so that runs add up exactly.

pub(crate) mod histogram;
mod json;
pub(crate) mod standing;
pub(crate) mod tally;
pub(crate) mod totals;
