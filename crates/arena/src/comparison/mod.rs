//! Which player is better: pairs of games from one seed, and what follows from them.

mod distinct;
pub(crate) mod figures;
mod json;
mod likelihood;
pub(crate) mod plan;
mod run;
pub(crate) mod sequential;
pub(crate) mod summary;
mod table;
mod tally;
pub(crate) mod worker;
