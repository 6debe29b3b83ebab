//! Bytes to text, for PGN, SGF and any other file that people save.
//!
//! A byte-order mark decides, and failing that the encoding that was named. Otherwise the text is
//! UTF-8, or else in the one encoding that `chardetng` guesses. The caller can learn of a guess, and
//! of bytes that could not be decoded, and should warn of both.
//!
//! ```
//! use board_core::text::{Decoding, Region};
//!
//! let decoding = Decoding::default().with_region(Region::of_locale("zh_CN.UTF-8"));
//! let decoded = decoding.decode(b"\xbf\xc2\xbd\xe0");
//! assert_eq!(decoded.text(), "柯洁");
//! assert_eq!(decoded.guessed(), Some("gbk".parse()?));
//! # Ok::<(), board_core::text::UnknownEncoding>(())
//! ```

pub(crate) mod decoding;
pub(crate) mod encoding;
#[cfg(feature = "std")]
mod reader;

pub use decoding::{Decoded, Decoding};
pub use encoding::{Encoding, Region, UnknownEncoding};
#[cfg(feature = "std")]
pub use reader::TextReader;
