//! 24 points.

mod picture;
mod review;
pub mod setup;
mod text;
pub mod wording;
pub mod working;

use crate::text::messages::{Catalogue, catalogue};

pub const CATALOGUE: Catalogue = catalogue!("point24");
