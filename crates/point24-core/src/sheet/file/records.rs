//! The rows of a file, whatever its format.

use alloc::vec::Vec;
use core::fmt;
use std::io::{self, BufRead, Read, Seek};

use super::{
    Record,
    format::{self, Format},
    json,
    lines::{Line, Lines, is_blank},
    table::Cells,
    workbook,
};
use crate::sheet::{Entry, Options, Row, Sheet, SheetError};

/// Why a file cannot be read any further.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    /// The input failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The input is no sheet that can be marked.
    #[error(transparent)]
    Sheet(#[from] SheetError),
}

/// An iterator over a file's rows, which marks each as it reads it.
pub struct Records<'a> {
    sheet: Sheet,
    format: Format<'a>,
    row: u64,
}

impl<'a> Records<'a> {
    /// Reads UTF-8 text as far as its header. With [`Options::without_answers`] the text may also
    /// be a plain list of hands.
    pub fn of_text(input: impl BufRead + 'a, options: Options) -> Result<Self, FileError> {
        let mut lines = Lines::new(input);
        let start = lines.peek_at_start()?;
        let (sheet, format) = format::detect(lines, &start, options)?;
        Ok(Self { sheet, format, row: 0 })
    }

    /// Reads a workbook. `worksheet` names the one to mark, where several could be meant.
    pub fn of_workbook(
        input: impl Read + Seek,
        worksheet: Option<&str>,
        options: &Options,
    ) -> Result<Self, SheetError> {
        let mut worksheets = workbook::worksheets(input)?;
        let (place, sheet) = Sheet::of_workbook(&worksheets, worksheet, options)?;
        let rows = worksheets.swap_remove(place).1;
        Ok(Self { sheet, format: Format::Workbook(rows.into_iter()), row: 0 })
    }

    /// The layout of the rows.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The character between the cells, if the file is CSV.
    pub fn separator(&self) -> Option<char> {
        if let Format::Csv(_, table) = &self.format { Some(table.separator) } else { None }
    }

    /// The number of the latest row, which is the one that an error is about.
    pub fn row(&self) -> u64 {
        self.row
    }

    fn read(&mut self) -> io::Result<Option<Result<Record, SheetError>>> {
        let Self { sheet, row, .. } = self;
        let cells = match &mut self.format {
            Format::Workbook(rows) => rows.next().map(Ok),
            Format::Csv(lines, table) => table.next_row(lines)?,
            Format::JsonLines(lines) => {
                return Ok(lines.next_line()?.map(|line| match line {
                    Ok(line) if is_blank(&line) => Ok(Record::of(Row::Other, Vec::new())),
                    Ok(line) => json::record(line, sheet),
                    Err(fault) => Ok(Record::bad(fault, Vec::new())),
                }));
            }
            Format::List(lines, options, titles) => {
                let entry = |line: Line| match line {
                    Ok(line) => options.read_line(&line).filter(|_| !is_blank(&line)),
                    Err(fault) => Some(fault.into()),
                };
                let record = |entry: Option<Entry>| {
                    let entry = entry.filter(|entry| *row > *titles || entry.puzzle.is_ok());
                    Ok(Record::of(Row::Entries(Vec::from_iter(entry)), Vec::new()))
                };
                return Ok(lines.next_line()?.map(entry).map(record));
            }
        };
        Ok(cells.map(|cells| self.row_of_table(cells)))
    }

    fn row_of_table(&mut self, cells: Cells) -> Result<Record, SheetError> {
        let cells = match cells {
            Ok(cells) => cells,
            Err((fault, cells)) if self.row > self.sheet.header_row() as u64 => {
                return Ok(Record::bad(fault, cells));
            }
            // A bad row above the header is only a title, but the sheet must still count it.
            Err((_, cells)) => cells,
        };
        let folded_rows = match &self.format {
            Format::Csv(_, table) => table.rows_folded_into(&cells, &self.sheet),
            _ => 0,
        };
        let row = self.sheet.row(&cells)?;
        let id = self.sheet.id_column().map(|at| cells.get(at).map_or("", |id| id.trim()).into());
        Ok(Record { id, folded_rows, ..Record::of(row, cells) })
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.row += 1;
        let read = self.read().transpose()?.map_err(FileError::from);
        Some(read.and_then(|record| Ok(Record { number: self.row, ..record? })))
    }
}

impl fmt::Debug for Records<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").field("row", &self.row).finish_non_exhaustive()
    }
}
