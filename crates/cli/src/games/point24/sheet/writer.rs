//! Writing sheets, as CSV that a spreadsheet opens as text.

use std::{io::Write, path::Path};

use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};
use point24_core::sheet::{MarkedSheet, Row, Sheet, file::Record};
use ui::{games::point24::marking, say, text::Prefs};

use crate::{
    failure::{Failure, Result},
    storage::{AtomicFile, Existing},
};

pub struct CsvFile<'a> {
    prefs: &'a Prefs,
    path: &'a Path,
    writer: Writer<AtomicFile>,
    marked: MarkedSheet,
}

impl<'a> CsvFile<'a> {
    /// Starts a CSV file. `separator` is that of the sheet that was read, if there was one.
    pub fn new(
        prefs: &'a Prefs,
        path: &'a Path,
        existing: Existing,
        separator: Option<char>,
    ) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        if ["xlsx", "xls", "ods"].iter().any(|workbook| extension == *workbook) {
            return Err(Failure::Usage(say!(prefs, "point24-named-xlsx", file = path.display())));
        }
        let mut file = AtomicFile::new(path, existing)?;
        // Without a BOM Excel reads the local code page.
        file.write_all("\u{feff}".as_bytes())
            .map_err(|error| Failure::cannot_write(path, &error))?;
        // Keep semicolons if the input had them, since the user's spreadsheet expects them. Quote
        // every cell, so that it stays whole in a spreadsheet that assumes the other separator.
        let writer = WriterBuilder::new()
            .delimiter(if separator == Some(';') { b';' } else { b',' })
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .flexible(true)
            .from_writer(file);
        Ok(Self { prefs, path, writer, marked: MarkedSheet::default() })
    }

    pub fn write(&mut self, cells: Vec<String>) -> Result {
        let written = self.writer.write_record(cells);
        written.map_err(|error| Failure::cannot_write(self.path, &error.into()))
    }

    /// Writes a row that was read, with its marks.
    pub fn write_marked(&mut self, sheet: &Sheet, record: Record, extracts: bool) -> Result {
        let (prefs, Record { names, cells, row, .. }) = (self.prefs, record);
        let titles = || marking::mark_titles(prefs, sheet, extracts);
        // JSON Lines has no header, so the names of its first line serve.
        if !names.is_empty() && !self.marked.has_header() {
            let header = self.marked.header(names.clone(), titles());
            self.write(header)?;
        }
        let marks = |entries: &[_]| marking::mark_cells(prefs, sheet, entries, extracts);
        let cells = match row {
            Row::Header => self.marked.header(cells, titles()),
            Row::Other => MarkedSheet::unmarked(cells),
            Row::Entries(all) if names.is_empty() => self.marked.row(cells, &all, marks(&all)),
            Row::Entries(all) => self.marked.record(names, cells, &all, marks(&all)),
        };
        self.write(cells)
    }

    pub fn finish(self, is_sound: bool) -> Result {
        let file = self.writer.into_inner();
        let file = file.map_err(|error| Failure::cannot_write(self.path, error.error()))?;
        file.finish_run(self.prefs, is_sound)
    }
}
