//! What the rows of a sheet hold.

use alloc::{string::String, vec::Vec};

use super::error::BadRow;
use crate::{mark::Mark, puzzle::Puzzle};

/// What a row of a sheet turned out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    /// The titles of the columns. Files that were joined have several such rows.
    Header,
    /// An entry for each answer in the row.
    Entries(Vec<Entry>),
    /// A heading, an empty row, the teacher's key or a row of totals.
    Other,
}

/// One answer, with its hand and its writer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Who gave the answer, if the sheet says.
    pub pupil: Option<Pupil>,
    /// The hand's number on the worksheet, if the sheet says.
    pub hand: Option<u32>,
    /// The column that holds the answer, from 0.
    pub column: Option<usize>,
    /// What was to be answered, or why the entry cannot be marked.
    pub puzzle: Result<Puzzle, BadRow>,
    /// The mark, unless the entry is bad or only hands are read.
    pub mark: Option<Mark>,
}

impl Entry {
    pub(super) fn of(puzzle: Result<Puzzle, BadRow>) -> Self {
        Self { pupil: None, hand: None, column: None, puzzle, mark: None }
    }
}

/// The entry of a row that could not be cut into cells.
impl From<BadRow> for Entry {
    fn from(fault: BadRow) -> Self {
        Self::of(Err(fault))
    }
}

/// A pupil, or a language model.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pupil {
    /// The name as the sheet has it.
    pub name: String,
    /// What tells two pupils of one name apart, such as their class and number. It may be empty.
    pub id: String,
}
