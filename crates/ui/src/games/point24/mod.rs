//! 24 points.

pub mod bad_row;
pub mod dealing;
pub mod marking;
mod picture;
mod race;
mod review;
pub mod setup;
pub mod solving;
mod text;
pub mod wording;
pub mod working;

use crate::text::messages::{Catalogue, catalogue};

pub const CATALOGUE: Catalogue = catalogue!("point24");
