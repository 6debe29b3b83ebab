//! A folder for each game: its options and bots, and how it is read, drawn and worded.

pub mod beetle;
mod board_query;
pub mod chess;
pub mod free;
pub mod go;
pub mod pacman;
pub mod point24;
pub mod sevens;

use crate::text::{Catalogue, messages::catalogue};

/// The message catalogues of the `board` program: chess, Go, their lessons and the free boards.
pub const BOARD_CATALOGUES: &[Catalogue] = &[
    catalogue!("board"),
    catalogue!("learn"),
    catalogue!("chess-lessons"),
    catalogue!("go-lessons"),
    chess::CATALOGUE,
    go::CATALOGUE,
    free::CATALOGUE,
];
