//! Pac-Man.

mod fault;
pub mod maze;
mod mcts;
mod message;
pub mod picture;
pub mod real_time;
mod report;
mod review;
pub mod setup;
mod text;

use crate::text::{Catalogue, messages::catalogue};

pub const CATALOGUE: Catalogue = catalogue!("pacman");
