//! Choosing among the worksheets of a workbook.

use alloc::{string::String, vec::Vec};

use super::{entry::Row, error::SheetError, options::Options, reader::Sheet};
use crate::puzzle::Puzzle;

/// A worksheet's name and its rows.
pub type Worksheet = (String, Vec<Vec<String>>);

impl Sheet {
    /// Finds the one worksheet that has what is wanted, or takes the one with this `name`, and gives
    /// its place. Another worksheet may list the hands that it calls by their numbers.
    pub fn of_workbook(
        worksheets: &[Worksheet],
        name: Option<&str>,
        options: &Options,
    ) -> Result<(usize, Self), SheetError> {
        let open = |rows: &[Vec<String>]| match Self::of_table(first_rows(rows), options.clone()) {
            Err(SheetError::NoHands) => {
                let mut lists = worksheets.iter().filter_map(|(_, rows)| hands(rows, options));
                let only = lists.next().filter(|_| lists.next().is_none());
                let options = options.clone().with_hands(only.ok_or(SheetError::NoHands)?);
                Self::of_table(first_rows(rows), options)
            }
            found => found,
        };
        let is_named = |&at: &usize| {
            name.is_none_or(|name| name.to_lowercase() == worksheets[at].0.to_lowercase())
        };
        let named = (0..worksheets.len()).filter(is_named);
        let mut found: Vec<_> = named.map(|at| Ok((at, open(&worksheets[at].1)?))).collect();
        // A worksheet of notes or of hands is passed over, unless there is no better one.
        let distance = |found: &Result<_, SheetError>| match found {
            Err(SheetError::NoHeader) => 2,
            Err(SheetError::NoAnswers(_)) => 1,
            _ => 0,
        };
        found.sort_by_key(distance);
        if found.is_empty() || found.get(1).is_some_and(|second| distance(second) == 0) {
            let names = worksheets.iter().map(|(name, _)| name.clone());
            return Err(SheetError::WhichWorksheet(names.collect()));
        }
        found.swap_remove(0)
    }
}

fn first_rows(rows: &[Vec<String>]) -> &[Vec<String>] {
    &rows[..rows.len().min(Sheet::FIRST_ROWS)]
}

/// The numbered hands that a table lists, if it has any.
fn hands(rows: &[Vec<String>], options: &Options) -> Option<Vec<(u32, Puzzle)>> {
    let mut sheet = Sheet::of_table(first_rows(rows), options.clone().without_answers()).ok()?;
    let mut hands = Vec::new();
    for cells in rows {
        if let Row::Entries(entries) = sheet.row(cells).ok()? {
            hands.extend(entries.into_iter().filter_map(|entry| entry.hand.zip(entry.puzzle.ok())));
        }
    }
    Some(hands).filter(|hands| !hands.is_empty())
}
