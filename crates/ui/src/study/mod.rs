//! Learning from games: the viewer, the coach and practice.

pub mod coach;
pub mod game_review;
pub mod judge;
pub mod practice;
pub mod puzzles;
pub mod viewer;
