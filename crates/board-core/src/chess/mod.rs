//! Chess by the FIDE laws, Chess960 included.

pub mod attacks;
mod bitboard;
mod board;
mod piece;
mod square;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use piece::{Color, Piece, Role};
pub use square::{ParseSquareError, Square};
