//! Beetle.

mod picture;
mod review;
pub mod setup;
mod text;

use crate::text::messages::{Catalogue, catalogue};

pub const CATALOGUE: Catalogue = catalogue!("beetle");
