//! `simulate` and `merge`.

mod logs;
mod merge;
mod report;
mod run;

pub(crate) use merge::merge;
pub(crate) use run::run;
