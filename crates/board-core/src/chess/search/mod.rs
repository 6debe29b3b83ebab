//! The opponent: an alpha-beta search over a tapered evaluation.
//!
//! **Stability:** a search is deterministic under a node budget, but may improve between releases.

mod alpha_beta;
pub mod analysis;
mod bot;
mod engine;
pub mod evaluation;
mod evaluator;
mod exchange;
pub mod features;
mod ordering;
mod pruning;
mod quiescence;
mod repertoire;
mod state;
mod table;
pub mod term;
mod weights;

pub use analysis::{Analysis, Evaluation, Limits};
pub use bot::SearchBot;
pub use engine::Engine;
