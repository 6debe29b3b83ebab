//! Beetle.

mod picture;
mod review;
pub mod setup;
mod text;

use crate::text::{Catalogue, messages::catalogue};

pub const CATALOGUE: Catalogue = catalogue!("beetle");
