//! Opens a file of hands or answers, and reports on its rows.

use std::{fs::File, path::Path};

use point24_core::sheet::{
    BadRow, Entry, Options,
    file::{FileError, Record, Records},
};
use serde::Serialize;
use serde_json::{Value, json};
use ui::{games::point24::sheet_faults, say, text::Prefs};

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
    pub records: Records<'static>,
}

impl Source<'_> {
    pub fn open(&self, options: Options) -> Result<SheetFile<'_>> {
        let Self { prefs, path, .. } = *self;
        let records = match input::open_text(prefs, path, self.encoding) {
            Err(Failure::File(_, FileFault::Foreign("zip"))) if !input::is_stdin(path) => {
                let file = File::open(path).map_err(|error| Failure::cannot_read(path, &error))?;
                Records::of_workbook(file, self.worksheet, &options).map_err(FileError::from)
            }
            text => Records::of_text(text?, options),
        };
        let refusal = |cause| Failure::in_file(prefs, path, cause);
        let records = records.map_err(|error| self.failure(error, refusal))?;
        Ok(SheetFile { source: *self, records })
    }

    fn failure(&self, error: FileError, refusal: impl Fn(String) -> Failure) -> Failure {
        match error {
            FileError::Io(error) => Failure::cannot_read(self.path, &error),
            FileError::Sheet(error) => refusal(sheet_faults::of_sheet(self.prefs, &error)),
        }
    }
}

impl SheetFile<'_> {
    pub fn next_record(&mut self) -> Result<Option<Record>> {
        let (prefs, record) = (self.source.prefs, self.records.next().transpose());
        let refusal = |cause: String| Failure::Bad(self.at_this_row(&cause));
        let record = record.map_err(|error| self.source.failure(error, refusal))?;
        if let Some(count @ 1..) = record.as_ref().map(|record| record.folded_rows) {
            out::warn(prefs, self.at_this_row(&say!(prefs, "point24-row-folded", count)));
        }
        Ok(record)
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
        let sheet = self.records.sheet();
        sheet.titles().get(entry.column.filter(|_| !sheet.has_one_answer_to_a_row())?)
    }

    fn at_this_row(&self, cause: &str) -> String {
        let Source { prefs, path, .. } = self.source;
        say!(prefs, "point24-at-row", file = path.display(), row = self.records.row(), cause)
    }
}
