//! A folder for each game: its flags, its own tools, and its program.

pub mod beetle;
pub mod board;
mod chess;
mod go;
pub mod pacman;
pub mod point24;
pub mod sevens;
