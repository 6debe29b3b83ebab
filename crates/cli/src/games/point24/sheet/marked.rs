//! The marked sheet, as CSV that a spreadsheet opens as text.

use std::{io::Write, path::Path};

use common::text::narrow;
use csv::{QuoteStyle, Terminator, Writer, WriterBuilder};
use ui::text::prefs::Prefs;

use crate::{
    failure::{Failure, Result},
    storage::files::AtomicFile,
};

pub struct MarkedSheet<'a> {
    path: &'a Path,
    writer: Writer<AtomicFile>,
    /// How many columns come before the marks.
    width: usize,
    /// Whether the sheet was marked before. Its old marks then give way to the new.
    was_marked: bool,
}

impl<'a> MarkedSheet<'a> {
    /// A sheet with the `columns` of the one that was read, and then those of the `marks`.
    pub fn new(
        path: &'a Path,
        mut file: AtomicFile,
        (separator, titles): (char, Vec<String>),
        marks: &[String],
    ) -> Result<Self> {
        // Without a BOM Excel reads the local code page.
        file.write_all("\u{feff}".as_bytes())
            .map_err(|error| Failure::cannot_write(path, &error))?;
        // A sheet with semicolons came from a spreadsheet that expects them. Quoting every cell keeps
        // it whole where the other separator is assumed.
        let writer = WriterBuilder::new()
            .delimiter(if separator == ';' { b';' } else { b',' })
            .quote_style(QuoteStyle::Always)
            .terminator(Terminator::CRLF)
            .from_writer(file);
        let own = titles.strip_suffix(marks).unwrap_or(&titles);
        let mut sheet =
            Self { path, writer, width: own.len(), was_marked: own.len() < titles.len() };
        sheet.write(&titles, marks).map(|()| sheet)
    }

    pub fn write(&mut self, cells: &[String], marks: &[String]) -> Result {
        let cells = if self.was_marked { cells.get(..self.width).unwrap_or(cells) } else { cells };
        let (own, surplus) = cells.split_at(self.width.saturating_sub(1).min(cells.len()));
        let last = surplus.join(",").trim_end_matches(',').to_owned();
        let last = if surplus.len() == 1 { &surplus[0] } else { &last };
        let cells = own.iter().chain([last]).map(String::as_str).chain(std::iter::repeat(""));
        let cells = cells.take(self.width).chain(marks.iter().map(String::as_str));
        let written = self.writer.write_record(cells.map(as_text));
        written.map_err(|error| Failure::cannot_write(self.path, &error.into()))
    }

    pub fn finish(self, prefs: &Prefs, is_sound: bool) -> Result {
        let file = self
            .writer
            .into_inner()
            .map_err(|error| Failure::cannot_write(self.path, error.error()))?;
        file.finish_run(prefs, is_sound)
    }
}

/// With an apostrophe before whatever a spreadsheet would run as a formula.
fn as_text(cell: &str) -> String {
    let first = cell.chars().map(narrow).find(|&c| c != ' ' && !c.is_control());
    let is_a_formula =
        first.is_some_and(|first| "=+-@".contains(first)) && cell.parse::<i64>().is_err();
    if is_a_formula { format!("'{cell}") } else { cell.to_owned() }
}
