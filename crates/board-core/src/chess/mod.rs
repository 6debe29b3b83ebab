//! Chess by the FIDE laws, Chess960 included.

pub mod attacks;
mod bitboard;
mod board;
mod builder;
mod castling;
mod chess960;
mod cpu;
mod ending;
mod fen;
mod game;
mod history;
mod legal_moves;
mod legality;
mod movegen;
mod moves;
mod perft;
pub mod pgn;
mod piece;
mod position;
mod san;
mod square;
mod zobrist;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use builder::{PositionBuilder, PositionError};
pub use castling::Wing;
pub use ending::Ending;
pub use fen::{FenError, FenRepair};
pub use game::{Action, ActionError, ChessGame, Config, ConfigError, Event, Moved, View};
pub use history::History;
pub use legal_moves::{LegalMoves, LegalMovesIntoIter, LegalMovesIter};
pub use legality::MoveError;
pub use moves::{Move, ParseMoveError};
pub use piece::{Color, Piece, Role};
pub use position::{Position, Variant};
pub use square::{ParseSquareError, Square};
