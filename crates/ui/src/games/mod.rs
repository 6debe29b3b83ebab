//! A folder for each game: its options and bots, and how it is read, drawn and worded.

pub mod beetle;
mod board_query;
pub mod chess;
pub mod free;
pub mod go;
pub mod pacman;
pub mod point24;
pub mod sevens;

use crate::text::messages::{Catalogue, catalogue};

/// What `board` says in chess, in Go and under the free rules.
pub const BOARD_CATALOGUES: &[Catalogue] = &[
    catalogue!("board"),
    catalogue!("learn"),
    catalogue!("chess-lessons"),
    catalogue!("go-lessons"),
    chess::CATALOGUE,
    go::CATALOGUE,
    free::CATALOGUE,
];
