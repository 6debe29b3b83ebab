//! Go.

mod estimate;
pub mod export;
mod fault;
pub mod file;
mod openings;
pub mod panel;
pub mod picture;
mod report;
mod review;
pub mod screen;
pub mod setup;
pub(super) mod text;
pub mod wording;

use crate::text::{Catalogue, messages::catalogue};

pub const CATALOGUE: Catalogue = catalogue!("go");
