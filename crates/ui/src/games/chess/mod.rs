//! Chess.

mod advice;
mod export;
pub mod fault;
pub mod file;
pub mod listing;
mod openings;
pub mod picture;
mod report;
mod review;
mod screen;
pub mod setup;
pub(super) mod text;
pub mod wording;

use crate::text::messages::{Catalogue, catalogue};

pub const CATALOGUE: Catalogue = catalogue!("chess");
