//! Reads a sheet from CSV, JSON Lines, a plain list or an `.xlsx` workbook. It needs the feature
//! `files`.
//!
//! Text is read a row at a time, and a bad row does not affect the others.
//!
//! ```
//! use point24_core::sheet::{Options, Summary, file::Records};
//!
//! let csv = "Class 3B\nName;Cards;Answer\nAnn;1 2 3 4;1*2*3*4\nBob;3 3 8 8;3*8\n";
//! let mut summary = Summary::default();
//! for record in Records::of_text(csv.as_bytes(), Options::default())? {
//!     record?.entries().iter().for_each(|entry| summary.add(entry));
//! }
//! let scores: Vec<_> = summary.pupils().map(|(_, score)| score.correct).collect();
//! assert_eq!(scores, [1, 0]);
//! # Ok::<(), point24_core::sheet::file::FileError>(())
//! ```

mod format;
mod json;
mod lines;
mod record;
mod records;
mod table;
mod workbook;

pub use record::Record;
pub use records::{FileError, Records};
