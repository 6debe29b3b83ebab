//! 24 points.

pub mod dealing;
pub mod marking;
mod picture;
mod race;
mod review;
pub mod setup;
pub mod sheet_faults;
pub mod solving;
mod text;
pub mod totals;
pub mod wording;
pub mod working;

use crate::text::{Catalogue, messages::catalogue};

pub const CATALOGUE: Catalogue = catalogue!("point24");
