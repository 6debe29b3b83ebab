//! A copy of a sheet, with marks after its own columns.

use alloc::{collections::BTreeMap, format, string::String, vec::Vec};

use common::text::narrow;

use super::entry::Entry;

/// Lays out the rows of a marked sheet. It keeps every cell, and none becomes a formula or a date
/// when a spreadsheet opens it. The caller supplies the text of the marks.
///
/// ```
/// use point24_core::sheet::MarkedSheet;
///
/// let cells = |texts: &[&str]| texts.iter().map(|text| text.to_string()).collect::<Vec<_>>();
/// let mut marked = MarkedSheet::default();
/// marked.header(cells(&["cards", "answer"]), cells(&["Mark"]));
/// assert_eq!(marked.row(cells(&["4 6", "=4*6"]), &[], cells(&["1"])), ["4 6", "'=4*6", "1"]);
/// ```
#[derive(Clone, Debug, Default)]
pub struct MarkedSheet {
    /// The titles before the marks.
    titles: Vec<String>,
    /// How many columns of marks an earlier marking left. The new marks replace them.
    old_marks: usize,
}

impl MarkedSheet {
    /// Whether a [header](Self::header) has been given.
    pub fn has_header(&self) -> bool {
        !self.titles.is_empty()
    }

    /// The header, with the titles of the marks. If it ends with those already, the sheet is being
    /// marked again, and keeps its columns.
    pub fn header(&mut self, titles: Vec<String>, marks: Vec<String>) -> Vec<String> {
        self.titles = titles.strip_suffix(&marks[..]).unwrap_or(&titles).to_vec();
        self.old_marks = titles.len() - self.titles.len();
        Self::unmarked(self.titles.iter().cloned().chain(marks).collect())
    }

    /// A row that has no marks, with an apostrophe before whatever would run as a formula.
    pub fn unmarked(mut cells: Vec<String>) -> Vec<String> {
        cells.iter_mut().filter(|cell| is_a_formula(cell)).for_each(|cell| cell.insert(0, '\''));
        cells
    }

    /// A row of a table, with the marks for its entries.
    pub fn row(
        &self,
        mut cells: Vec<String>,
        entries: &[Entry],
        marks: Vec<String>,
    ) -> Vec<String> {
        keep_answers_from_becoming_dates(&mut cells, entries);
        let width = self.titles.len().max(1);
        cells.resize(cells.len().max(width + self.old_marks), String::new());
        // Cells beyond the header's columns go after the marks, so that the marks stay aligned.
        cells.splice(width..width + self.old_marks, marks);
        Self::unmarked(cells)
    }

    /// A record, with its values in the header's columns. Other fields follow the marks, by name.
    pub fn record(
        &self,
        names: Vec<String>,
        mut values: Vec<String>,
        entries: &[Entry],
        marks: Vec<String>,
    ) -> Vec<String> {
        keep_answers_from_becoming_dates(&mut values, entries);
        let mut fields: BTreeMap<_, _> = names.into_iter().zip(values).collect();
        let mut cells: Vec<_> =
            self.titles.iter().map(|title| fields.remove(title).unwrap_or_default()).collect();
        cells.extend(marks);
        cells.extend(fields.iter().map(|(name, value)| format!("{name}: {value}")));
        Self::unmarked(cells)
    }
}

fn is_a_formula(cell: &str) -> bool {
    let first = cell.chars().map(narrow).find(|&c| c != ' ' && !c.is_control());
    let is_negative = cell.starts_with('-') && cell.parse::<f64>().is_ok_and(f64::is_finite);
    first.is_some_and(|first| "=+-@".contains(first)) && !is_negative
}

/// A spreadsheet opens the answers `8/3` and `12-3-1` as dates, unless they have an apostrophe.
fn keep_answers_from_becoming_dates(cells: &mut [String], entries: &[Entry]) {
    for column in entries.iter().filter_map(|entry| entry.column) {
        let Some(answer) = cells.get_mut(column) else { continue };
        let parts = || answer.split(['-', '/']);
        if (2..=3).contains(&parts().count()) && parts().all(|it| it.trim().parse::<u16>().is_ok())
        {
            answer.insert(0, '\'');
        }
    }
}
