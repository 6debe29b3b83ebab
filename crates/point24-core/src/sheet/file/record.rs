//! A row as it was read from a file.

use alloc::{string::String, vec, vec::Vec};

use serde_json::Value;

use crate::sheet::{BadRow, Entry, Row};

/// A row of any kind of file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// The row's number from 1, as an editor or a spreadsheet shows it.
    pub number: u64,
    /// The row's `id`, if the file has such a column or field.
    pub id: Option<Value>,
    /// In JSON Lines, the name of each cell.
    pub names: Vec<String>,
    /// The text of each cell.
    pub cells: Vec<String>,
    /// What the cells mean, with the marks.
    pub row: Row,
    /// How many lines within the cells look like rows of their own, which stray quotes have joined
    /// to this one.
    pub folded_rows: usize,
}

impl Record {
    pub(super) fn of(row: Row, cells: Vec<String>) -> Self {
        Self { number: 0, id: None, names: Vec::new(), cells, row, folded_rows: 0 }
    }

    pub(super) fn bad(fault: BadRow, cells: Vec<String>) -> Self {
        Self::of(Row::Entries(vec![fault.into()]), cells)
    }

    /// The hands or answers in the row. A header, a title and an empty row have none.
    pub fn entries(&self) -> &[Entry] {
        if let Row::Entries(entries) = &self.row { entries } else { &[] }
    }
}
