//! Pac-Man.

pub mod maze;
mod message;
pub mod picture;
pub mod real_time;
pub mod setup;
mod steps;
mod text;

use crate::text::messages::{Catalogue, catalogue};

pub const CATALOGUE: Catalogue = catalogue!("pacman");
