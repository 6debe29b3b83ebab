//! The opponent: an alpha-beta search over a tapered evaluation.
//!
//! **Stability:** a search on one thread is deterministic under a node budget, but may improve
//! between releases.

mod alpha_beta;
pub mod analysis;
mod bot;
mod deepening;
mod endgames;
mod engine;
pub mod evaluation;
mod evaluator;
mod exact;
mod exchange;
pub mod features;
mod handicap;
mod ordering;
#[cfg(feature = "std")]
mod parallel;
mod pruning;
mod quiescence;
mod rating;
mod repertoire;
mod state;
pub mod term;
mod transposition;
mod weights;

pub use analysis::{Analysis, Evaluation, Limits};
pub use bot::SearchBot;
pub use engine::Engine;
pub use rating::{ParseRatingError, Rating, RatingEstimate};
