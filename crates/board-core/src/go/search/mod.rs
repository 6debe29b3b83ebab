//! Judgement: the opponent, and life and death. All of it may improve between releases.

mod benson;
mod bot;
mod endgame;
mod evaluator;
mod life;
mod marking;
mod playout;
mod priors;
mod shapes;
mod survey;
mod tactics;
mod tree;

pub use bot::{Analysis, SearchBot};
pub use life::{dead_stones, seki_stones};
