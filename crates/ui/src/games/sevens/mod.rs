//! Sevens.

mod cards;
mod fault;
mod hint;
mod picture;
mod report;
mod review;
pub mod setup;
mod sheet;
mod text;

use crate::text::{Catalogue, messages::catalogue};

pub const CATALOGUE: Catalogue = catalogue!("sevens");
