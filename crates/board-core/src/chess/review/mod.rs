//! How a move is judged: what it is worth, and what was wrong with it.
//!
//! A reason is read from the lines of the move played and of the best move, so it is the same
//! whichever engine found them.

mod analyst;
mod comparison;
mod fault;
mod judge;
mod line;
mod material;
mod tactic;
mod weakness;

pub use analyst::Analyst;
pub use fault::{Fault, Gain, Material};
pub use tactic::Tactic;
pub use weakness::Weakness;
