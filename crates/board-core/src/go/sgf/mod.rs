//! Game records in the Smart Game Format, read as they really come and written back intact.
//!
//! ```
//! use board_core::go::{Color, sgf};
//!
//! let file = b"(;SZ[5]PB[Ann]KM[0.5];B[cc]C[The centre.](;W[bc])(;W[cb]))";
//! let record = sgf::read(file).next().expect("one game")?;
//! assert_eq!(record.player(Color::Black).as_deref(), Some("Ann"));
//!
//! let position = record.replay().into_position()?;
//! assert_eq!(position.board().rows()[2], ".OX..");
//!
//! // Comments, variations and unknown properties all survive.
//! assert!(record.to_string().contains("(;W[cb])"));
//! # Ok::<(), sgf::Error>(())
//! ```

mod charset;
mod export;
mod fault;
mod game;
mod info;
mod parser;
#[cfg(feature = "std")]
mod reader;
mod replay;
mod scanner;
mod stream;
mod value;
mod writer;

pub use charset::{Encoding, UnknownEncoding};
pub use fault::{Error, ErrorKind, MAX_DEPTH, MAX_GAME_BYTES, MAX_SETUP, Warning, WarningKind};
pub use game::{Game, Node};
#[cfg(feature = "std")]
pub use reader::Reader;
pub use replay::Replay;
pub use stream::read;
