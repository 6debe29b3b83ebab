//! Many seeded games, on many threads, with one result.

pub(crate) mod finished;
pub(crate) mod plan;
mod run;
mod worker;
