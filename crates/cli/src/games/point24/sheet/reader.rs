//! Detects the format of a file of hands or answers, and reads its rows.

use std::{io, path::Path, vec};

use point24_core::sheet::{BadRow, Entry, Options, Row, Sheet, SheetError};
use serde::Serialize;
use serde_json::{Value, json};
use ui::{games::point24::sheet_faults, say, text::Prefs};

use super::{
    json,
    lines::{Line, Lines, is_blank},
    table::{Cells, SEPARATORS, Table},
    workbook,
};
use crate::{
    failure::{Failure, FileFault, Result},
    storage::{EncodingArg, input},
    terminal::out,
};

/// A file to read, and how.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub prefs: &'a Prefs,
    pub path: &'a Path,
    pub encoding: EncodingArg,
    /// The worksheet to read, if the file is a workbook with several.
    pub worksheet: Option<&'a str>,
}

pub struct SheetFile<'a> {
    source: Source<'a>,
    pub sheet: Sheet,
    format: Format,
    /// The number of the latest row.
    row: u64,
}

enum Format {
    JsonLines(Lines<'static>),
    Csv(Lines<'static>, Box<Table>),
    /// A list with a hand on each line. The number is how many lines of titles come first.
    List(Lines<'static>, Options, u64),
    Workbook(vec::IntoIter<Vec<String>>),
}

/// A row of any kind of file.
pub struct Record {
    /// The row's number from 1, as an editor or a spreadsheet shows it.
    pub number: u64,
    pub(super) id: Option<Value>,
    /// In JSON Lines, the name of each cell.
    pub names: Vec<String>,
    pub cells: Vec<String>,
    pub row: Row,
}

impl Source<'_> {
    /// Opens a file of answers.
    pub fn answers(&self, options: Options) -> Result<SheetFile<'_>> {
        self.open(options, false)
    }

    /// Opens a file of hands, which may also be a plain list.
    pub fn hands(&self, options: Options) -> Result<SheetFile<'_>> {
        self.open(options.without_answers(), true)
    }

    fn open(&self, options: Options, may_be_a_list: bool) -> Result<SheetFile<'_>> {
        let (sheet, format) = match input::open_text(self.prefs, self.path, self.encoding) {
            Err(Failure::File(_, FileFault::Foreign("zip"))) if !input::is_stdin(self.path) => {
                self.workbook(options)?
            }
            text => self.text(Lines::new(text?), options, may_be_a_list)?,
        };
        Ok(SheetFile { source: *self, sheet, format, row: 0 })
    }

    fn text(
        &self,
        mut lines: Lines<'static>,
        options: Options,
        may_be_a_list: bool,
    ) -> Result<(Sheet, Format)> {
        let start =
            lines.peek_at_start().map_err(|error| Failure::cannot_read(self.path, &error))?;
        let texts = || start.iter().flatten().map(|line| line.trim());
        let first = texts().find(|line| !is_blank(line));
        if start.is_empty() {
            return Err(self.refusal(say!(self.prefs, "point24-empty-file")));
        } else if first.is_some_and(|line| line == "[" || line.starts_with("[{")) {
            return Err(self.refusal(say!(self.prefs, "point24-json-array")));
        }
        let is_json = texts().next_back().is_some_and(|line| line.starts_with('{'));
        // Look for a table's header only above the first line of JSON.
        let above_json = &start[..start.len() - usize::from(is_json)];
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
            Err(error) => Err(self.refusal(sheet_faults::of_sheet(self.prefs, &error))),
        }
    }

    fn workbook(&self, options: Options) -> Result<(Sheet, Format)> {
        let worksheets = workbook::worksheets(self.path);
        let mut worksheets = worksheets.map_err(|error| self.refusal(error.message(self.prefs)))?;
        let (place, sheet) = Sheet::of_workbook(&worksheets, self.worksheet, &options)
            .map_err(|error| self.refusal(sheet_faults::of_sheet(self.prefs, &error)))?;
        Ok((sheet, Format::Workbook(worksheets.swap_remove(place).1.into_iter())))
    }

    fn refusal(&self, cause: String) -> Failure {
        Failure::in_file(self.prefs, self.path, cause)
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

impl SheetFile<'_> {
    /// The character between the cells, if the file is CSV.
    pub fn separator(&self) -> Option<char> {
        if let Format::Csv(_, table) = &self.format { Some(table.separator) } else { None }
    }

    pub fn next_record(&mut self) -> Result<Option<Record>> {
        self.row += 1;
        let read = self.read().map_err(|error| Failure::cannot_read(self.source.path, &error))?;
        let fault = |error| self.at_this_row(&sheet_faults::of_sheet(self.source.prefs, &error));
        let record = read.transpose().map_err(|error| Failure::Bad(fault(error)))?;
        Ok(record.map(|record| Record { number: self.row, ..record }))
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
        if let Format::Csv(_, table) = &self.format
            && let count @ 1.. = table.rows_folded_into(&cells, &self.sheet)
        {
            let prefs = self.source.prefs;
            out::warn(prefs, self.at_this_row(&say!(prefs, "point24-row-folded", count)));
        }
        let row = self.sheet.row(&cells)?;
        let id = self.sheet.id_column().map(|at| cells.get(at).map_or("", |id| id.trim()).into());
        Ok(Record { id, ..Record::of(row, cells) })
    }

    /// Reports a bad entry on standard error, and with `--json` also as the entry's line.
    pub fn report(&self, record: &Record, entry: &Entry, fault: &BadRow) -> Result {
        let (prefs, message) = (self.source.prefs, self.explain(entry, fault));
        out::error(prefs, message);
        let error =
            json!({"reason": fault.reason(), "message": sheet_faults::of_row(prefs, fault)});
        if prefs.is_json() { self.print(record, entry, json!({"error": error})) } else { Ok(()) }
    }

    /// What is wrong with an entry, and where it stands.
    pub fn explain(&self, entry: &Entry, fault: &BadRow) -> String {
        let (prefs, cause) = (self.source.prefs, sheet_faults::of_row(self.source.prefs, fault));
        self.at_this_row(&match self.column_of(entry) {
            Some(title) => say!(
                prefs,
                "point24-in-column",
                column = sheet_faults::quoted(prefs, [title]),
                cause
            ),
            None => cause,
        })
    }

    /// Prints a line of JSON: the fields that identify the entry, and then those of `reply`.
    pub fn print(&self, record: &Record, entry: &Entry, reply: impl Serialize) -> Result {
        #[derive(Serialize)]
        struct Line<'a, R> {
            row: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            column: Option<&'a String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            id: &'a Option<Value>,
            #[serde(skip_serializing_if = "Option::is_none")]
            name: Option<&'a String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            hand: Option<u32>,
            #[serde(flatten)]
            reply: R,
        }
        let (row, id, hand) = (record.number, &record.id, entry.hand);
        let (column, name) = (self.column_of(entry), entry.pupil.as_ref().map(|it| &it.name));
        out::json(&Line { row, column, id, name, hand, reply })
    }

    /// The title of an entry's column, where a row has several entries.
    fn column_of(&self, entry: &Entry) -> Option<&String> {
        self.sheet.titles().get(entry.column.filter(|_| !self.sheet.has_one_answer_to_a_row())?)
    }

    fn at_this_row(&self, cause: &str) -> String {
        let Source { prefs, path, .. } = self.source;
        say!(prefs, "point24-at-row", file = path.display(), row = self.row, cause)
    }
}

impl Record {
    pub(super) fn of(row: Row, cells: Vec<String>) -> Self {
        Self { number: 0, id: None, names: Vec::new(), cells, row }
    }

    pub(super) fn bad(fault: BadRow, cells: Vec<String>) -> Self {
        Self::of(Row::Entries(vec![fault.into()]), cells)
    }

    pub fn entries(&self) -> &[Entry] {
        if let Row::Entries(entries) = &self.row { entries } else { &[] }
    }
}
