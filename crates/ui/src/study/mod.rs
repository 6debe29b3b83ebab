//! The viewer, the coach and practice.

pub mod coach;
pub mod game_review;
pub mod game_tree;
pub mod practice;
pub mod puzzles;
pub mod viewer;
