//! Tells from a text's first lines whether it is CSV, JSON Lines or a plain list.

use alloc::{boxed::Box, string::String, vec, vec::Vec};
use std::io;

use super::{
    lines::{Line, Lines, is_blank},
    table::{SEPARATORS, Table},
};
use crate::sheet::{Options, Sheet, SheetError};

pub enum Format<'a> {
    JsonLines(Lines<'a>),
    Csv(Lines<'a>, Box<Table>),
    /// A list with a hand on each line. The number is how many lines of titles come first.
    List(Lines<'a>, Options, u64),
    Workbook(vec::IntoIter<Vec<String>>),
}

/// The format of `lines`, which begin with `start`, and the sheet that reads their rows.
pub fn detect<'a>(
    lines: Lines<'a>,
    start: &[Line],
    options: Options,
) -> Result<(Sheet, Format<'a>), SheetError> {
    let texts = || start.iter().flatten().map(|line| line.trim());
    let first = texts().find(|line| !is_blank(line));
    if start.is_empty() {
        return Err(SheetError::Empty);
    } else if first.is_some_and(|line| line == "[" || line.starts_with("[{")) {
        return Err(SheetError::JsonArray);
    }
    let is_json = texts().next_back().is_some_and(|line| line.starts_with('{'));
    // Look for a table's header only above the first line of JSON.
    let above_json = &start[..start.len() - usize::from(is_json)];
    let may_be_a_list = !options.has_answers;
    let records = Sheet::of_records(options.clone());
    match find_table(above_json, &options) {
        // A header of one column is the title of a list.
        Ok((sheet, _)) if may_be_a_list && sheet.titles().len() == 1 => {
            Ok((records, Format::List(lines, options, sheet.header_row() as u64 + 1)))
        }
        Ok((sheet, separator)) => Ok((sheet, Format::Csv(lines, Table::new(separator).into()))),
        Err(SheetError::NoHeader | SheetError::NoAnswers(_)) if is_json => {
            Ok((records, Format::JsonLines(lines)))
        }
        Err(SheetError::NoHeader) if may_be_a_list || first.is_none() => {
            Ok((records, Format::List(lines, options, 0)))
        }
        Err(error) => Err(error),
    }
}

/// Finds the header in the first lines, trying each separator. The earliest header wins.
fn find_table(start: &[Line], options: &Options) -> Result<(Sheet, char), SheetError> {
    let read_with = |separator| {
        let (mut table, mut lines) = (Table::new(separator), Lines::new(io::empty()));
        lines.put_back(start.to_vec());
        let rows = std::iter::from_fn(|| table.next_row(&mut lines).ok()?);
        let rows: Vec<_> = rows.map(Result::unwrap_or_default).collect();
        Ok((Sheet::of_table(&rows, options.clone())?, separator))
    };
    let best = SEPARATORS.map(read_with).into_iter().min_by_key(|found| match found {
        Ok((sheet, _)) => (0, sheet.header_row(), sheet.titles().len() == 1),
        Err(SheetError::NoHeader) => (2, 0, false),
        Err(_) => (1, 0, false),
    });
    best.unwrap_or(Err(SheetError::NoHeader))
}
