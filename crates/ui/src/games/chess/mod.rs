//! Chess.

mod advice;
mod export;
pub mod fault;
pub mod file;
pub mod listing;
pub mod opening_name;
mod openings;
pub mod picture;
mod refusal;
mod report;
mod review;
mod screen;
pub mod setup;
mod targets;
pub(super) mod text;
pub mod wording;

use crate::text::{Catalogue, messages::catalogue};

pub const CATALOGUE: Catalogue = catalogue!("chess");
