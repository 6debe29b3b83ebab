//! `--rules free`: a bare chess or Go board.

pub mod board_text;
mod chess;
mod go;
mod text;

use crate::text::{Catalogue, messages::catalogue};

pub const CATALOGUE: Catalogue = catalogue!("free");
