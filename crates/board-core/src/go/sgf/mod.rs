//! The Smart Game Format: reads real-world files, edits them, and writes them without loss.
//!
//! ```
//! use board_core::go::{Color, sgf};
//!
//! let file = b"(;SZ[5]PB[Ann]KM[0.5];B[cc]C[The centre.](;W[bc])(;W[cb]))";
//! let mut record = sgf::read(file).next().expect("one game")?;
//! assert_eq!(record.player(Color::Black).as_deref(), Some("Ann"));
//!
//! let position = record.replay().into_position()?;
//! assert_eq!(position.board().rows()[2], ".OX..");
//!
//! // Comments, variations and unknown properties all survive.
//! assert!(record.to_string().contains("(;W[cb])"));
//!
//! // Add a third answer with a comment, and make it the main line.
//! let fork = record.mainline().nth(1).expect("Black's move").id();
//! let answer = record.add_move(fork, Color::White, "D3".parse()?)?;
//! record.set_comment(answer, "Also possible.")?;
//! record.promote_variation(answer)?;
//! assert_eq!(record.replay().position().board().rows()[2], "..XO.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod charset;
mod clocks;
mod edit;
mod export;
mod fault;
mod foreign;
mod game;
mod game_tree;
mod info;
mod mend;
mod parser;
pub(super) mod problems;
#[cfg(feature = "std")]
mod reader;
mod replay;
mod scanner;
mod stream;
mod value;
mod writer;

pub use crate::text::encoding::{Encoding, UnknownEncoding};
pub use edit::{Annotation, EditError};
pub use fault::{Error, ErrorKind, MAX_DEPTH, MAX_GAME_BYTES, MAX_SETUP, Warning, WarningKind};
pub use game::{Game, Node, NodeId};
#[cfg(feature = "std")]
pub use reader::Reader;
pub use replay::{RecordedMove, Replay};
pub use stream::{read, read_with};
