//! A folder for each game: its flags and its own tools.
//!
//! The shared commands are generic over the game. Each program calls them from its own `main`, so
//! that building one program does not compile them for every game.

pub mod beetle;
pub mod board;
pub mod chess;
pub mod go;
pub mod pacman;
pub mod point24;
pub mod sevens;
