//! Learning from games: the viewer, the coach and practice.

pub mod coach;
pub mod export;
pub mod game_review;
pub mod judge;
pub mod learn;
pub mod lessons;
pub mod practice;
pub mod problems;
pub mod puzzles;
mod solving;
pub mod viewer;

pub use game_review::GameReview;
pub use judge::{Choices, OnProgress, SharedJudge, Verdict, Verdicts};
