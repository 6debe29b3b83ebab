//! Judgement: the opponent, and life and death. All of it may improve between releases.

mod analysis;
mod benson;
mod borders;
mod bot;
mod endgame;
mod estimate;
mod evaluator;
mod fight;
mod label;
mod life;
mod marking;
mod network;
mod owners;
mod playout;
mod priors;
mod reading;
mod root;
mod shapes;
mod survey;
mod tactics;
pub mod training;
mod tree;
mod value;

pub use analysis::{Analysis, Candidate};
pub use borders::count_with_closed_borders;
pub use bot::SearchBot;
pub use estimate::Estimate;
pub use life::{dead_stones, seki_stones};
pub use root::Search;
pub(super) use {owners::expected_ownership, tactics::Ladders};
