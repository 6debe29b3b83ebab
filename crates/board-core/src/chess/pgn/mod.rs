//! Portable Game Notation: reads real-world files, faults and all, and writes them without loss.
//!
//! ```
//! use board_core::chess::pgn;
//!
//! let file = b"[White \"Ann\"]\n1. e4 {best by test} (1. d4) 1... e5 *\n\n1. e4 e5 2. Ke3 *";
//! let entries: Vec<pgn::Entry> = pgn::read(file).collect();
//!
//! let game = entries[0].game();
//! assert_eq!(game.tag("White"), Some("Ann"));
//! assert_eq!(game.root().children().count(), 2);
//! assert!(game.to_string().ends_with("1. e4 {best by test} (1. d4) 1... e5 *\n"));
//!
//! // A bad game is reported with its line, and the games after it are still read.
//! assert_eq!(entries[1].error().map(pgn::Error::line), Some(4));
//! ```
//!
//! Text may be UTF-8, or UTF-16 with a byte-order mark, with any line ends. Any other encoding is
//! [guessed](crate::text), with the standard's Latin-1 as the hint. With the `std` feature, `Reader`
//! streams a file of any size in flat memory, and can be told the encoding and the piece letters.

mod clocks;
mod edit;
mod entry;
mod export;
mod game_tree;
mod letters;
mod lexer;
mod parser;
mod plain_move;
mod plain_tag;
pub(super) mod problems;
#[cfg(feature = "std")]
mod reader;
mod stream;
mod tags;
mod tree;
mod variant;
mod words;
mod writer;

pub use clocks::time_control_tag;
pub use edit::OtherStart;
pub use entry::{Entry, Error, ErrorKind, MAX_DEPTH, MAX_GAME_BYTES, Warning, WarningKind};
pub use letters::{ParsePieceLettersError, PieceLetters};
#[cfg(feature = "std")]
pub use reader::{Batch, Reader};
pub use stream::read;
pub use tags::{GameResult, TagError};
pub use tree::{Game, Node, NodeId};
