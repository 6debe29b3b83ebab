//! Marking a sheet of answers, as a teacher or a benchmark keeps it.
//!
//! A [`Sheet`] works out from the titles where the hands, the answers and the names are, and then
//! marks a row at a time. It takes cells as text, from any source. With the feature `files`, the
//! module `file` reads them from CSV, a workbook or JSON Lines.
//!
//! | A row holds | Titles, for example |
//! |---|---|
//! | one answer | `name, cards, answer`, or `name, card 1, card 2, card 3, card 4, answer` |
//! | one pupil's answers | `name, 1 2 3 4, 3 3 8 8` |
//! | the class's answers to one hand | `cards, Ann, Bob` |
//!
//! In each of them a hand may be given by its number; see [`Options::with_hands`].
//!
//! ```
//! use point24_core::sheet::{Options, Row, Sheet, Summary};
//!
//! let table = [
//!     ["Class 3B", "", ""],
//!     ["Name", "1 2 3 4", "3 3 8 8"],
//!     ["Ann", "1*2*3*4", "8/(3-8/3)"],
//!     ["Bob", "(1+3)*(2+4)", "3*8"],
//! ];
//! let rows = table.map(|row| row.map(String::from).to_vec());
//!
//! let (mut sheet, mut summary) = (Sheet::of_table(&rows, Options::default())?, Summary::default());
//! for cells in &rows {
//!     if let Row::Entries(entries) = sheet.row(cells)? {
//!         entries.iter().for_each(|entry| summary.add(entry));
//!     }
//! }
//! let scores: Vec<_> = summary.pupils().map(|(_, score)| score.correct).collect();
//! assert_eq!(scores, [2, 1]);
//! assert_eq!(summary.hardest()[0].puzzle.numbers().numbers(), [3, 3, 8, 8]);
//! # Ok::<(), point24_core::sheet::SheetError>(())
//! ```

mod cell;
mod entry;
mod error;
#[cfg(feature = "files")]
pub mod file;
mod hand_text;
mod layout;
mod marked;
mod options;
mod reader;
mod summary;
mod title;
mod workbook;

pub use entry::{Entry, Pupil, Row};
pub use error::{BadRow, SheetError};
pub use hand_text::column_title;
pub use marked::MarkedSheet;
pub use options::Options;
pub use reader::Sheet;
pub use summary::{HandScore, Score, Summary};
pub use workbook::Worksheet;
