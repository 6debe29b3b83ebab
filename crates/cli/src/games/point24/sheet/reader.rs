//! Telling what kind of file it is, and reading it to its end.

use std::{
    io::{self, BufRead},
    path::Path,
};

use serde_json::json;
use ui::{games::point24::bad_row::BadRow, say, text::prefs::Prefs};

pub use super::fields::ANSWER;
use super::{
    fields::{Header, JSON_TITLES, json_row},
    lines::{Line, Lines, ROW_LIMIT, is_blank},
    list,
    row::Row,
    table::{SEPARATORS, Table},
};
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

/// How many lines may be titles, notes and the header.
const PREAMBLE: usize = 60;

pub struct Sheet<'a> {
    prefs: &'a Prefs,
    path: &'a Path,
    /// What the answer's field may be called. It has no names where only hands are wanted.
    answer: &'a [&'a str],
    lines: Lines<'a>,
    format: Format,
    row: u64,
}

enum Format {
    JsonLines,
    Csv(Box<(Table, Header)>),
    List,
}

impl<'a> Sheet<'a> {
    /// Looks at the start of `text`, which was opened from `path`.
    pub fn new(
        prefs: &'a Prefs,
        path: &'a Path,
        text: impl BufRead + 'a,
        answer: &'a [&'a str],
    ) -> Result<Self> {
        let mut sheet =
            Self { prefs, path, answer, lines: Lines::new(text), format: Format::List, row: 0 };
        let refusal = |cause: String| {
            Failure::Bad(say!(prefs, "in-file", file = path.display(), cause = cause))
        };
        let start = sheet.start().map_err(|error| Failure::cannot_read(path, &error))?;
        let texts = || start.iter().flatten().map(|line| line.trim());
        let first = texts().find(|line| !is_blank(line));
        let header =
            SEPARATORS.into_iter().filter_map(|separator| find_header(&start, separator, answer));
        // A header of one column is the title of a list.
        let header = header.min_by_key(|(row, _, header)| (*row, usize::MAX - header.titles.len()));
        let is_json = texts().next_back().is_some_and(|line| line.starts_with('{'));
        match &header {
            _ if start.is_empty() => return Err(refusal(say!(prefs, "point24-empty-file"))),
            _ if first.is_some_and(|line| line == "[" || line.starts_with("[{")) => {
                return Err(refusal(say!(prefs, "point24-json-array")));
            }
            Some((_, _, Header { doubled: Some(field), .. })) => {
                return Err(refusal(say!(prefs, "point24-doubled", field = field)));
            }
            None if is_json => sheet.format = Format::JsonLines,
            None if first.is_some() && !answer.is_empty() => {
                return Err(refusal(say!(prefs, "point24-no-header", field = answer[0])));
            }
            _ => {}
        }
        sheet.lines.put_back(start);
        if let Some((row, mut table, header)) = header {
            for _ in 0..row {
                table
                    .next_row(&mut sheet.lines)
                    .map_err(|error| Failure::cannot_read(path, &error))?;
            }
            sheet.row = row;
            if header.titles.len() > 1 {
                sheet.format = Format::Csv(Box::new((table, header)));
            }
        }
        Ok(sheet)
    }

    /// The separator and the names of the columns that rows have [cells](Row::cells) for.
    pub fn columns(&self) -> (char, Vec<String>) {
        match &self.format {
            Format::Csv(csv) => (csv.0.separator, csv.1.titles.clone()),
            Format::JsonLines | Format::List => (',', JSON_TITLES.map(String::from).into()),
        }
    }

    pub fn next_row(&mut self) -> Result<Option<Row>> {
        self.read_row().map_err(|error| Failure::cannot_read(self.path, &error))
    }

    /// Tells of a bad row on standard error, and with `--json` in the row's place as well.
    pub fn report(&self, row: &Row, fault: &BadRow) -> Result {
        let message = fault.message(self.prefs);
        out::error(self.prefs, self.at_this_row(&message));
        let error = json!({"error": {"reason": fault.reason(), "message": message}});
        if self.prefs.is_json() { out::json(&row.with(error)) } else { Ok(()) }
    }

    fn at_this_row(&self, cause: &str) -> String {
        say!(
            self.prefs,
            "point24-at-row",
            file = self.path.display(),
            row = self.row,
            cause = cause
        )
    }

    /// The first lines, up to any that is JSON.
    fn start(&mut self) -> io::Result<Vec<Line>> {
        let (mut start, mut size, mut is_json) = (Vec::new(), 0, false);
        while !is_json
            && start.len() < PREAMBLE
            && size <= ROW_LIMIT
            && let Some(line) = self.lines.next_line()?
        {
            let text = line.as_deref().unwrap_or_default();
            (size, is_json) = (size + text.len(), text.trim_start().starts_with('{'));
            start.push(line);
        }
        Ok(start)
    }

    fn read_row(&mut self) -> io::Result<Option<Row>> {
        loop {
            self.row += 1;
            let row = if let Format::Csv(csv) = &mut self.format {
                let (table, header) = &mut **csv;
                let cells = match table.next_row(&mut self.lines)? {
                    None => return Ok(None),
                    Some(Err(fault)) => {
                        return Ok(Some(Row { number: self.row, ..Row::bad(fault) }));
                    }
                    Some(Ok(cells)) if cells.iter().all(|cell| is_blank(cell)) => continue,
                    Some(Ok(cells)) => cells,
                };
                // Files that were joined repeat their header.
                if let repeated @ Header { missing: None, .. } = Header::new(&cells, self.answer) {
                    *header = repeated;
                    continue;
                }
                let (count, row) =
                    (header.rows_folded_into(&cells, table.separator), header.row(cells));
                if count > 0 {
                    out::warn(
                        self.prefs,
                        self.at_this_row(&say!(self.prefs, "point24-row-folded", count = count)),
                    );
                }
                row
            } else {
                match (self.lines.next_line()?, &self.format) {
                    (None, _) => return Ok(None),
                    (Some(Err(fault)), _) => Row::bad(fault),
                    (Some(Ok(line)), _) if is_blank(&line) => continue,
                    (Some(Ok(line)), Format::JsonLines) => json_row(&line, self.answer),
                    (Some(Ok(line)), _) => match list::entry(&line) {
                        Some(entry) => Row::of(Ok(entry)),
                        None => continue,
                    },
                }
            };
            return Ok(Some(Row { number: self.row, ..row }));
        }
    }
}

/// The first row that names the fields, with its number.
fn find_header(start: &[Line], separator: char, answer: &[&str]) -> Option<(u64, Table, Header)> {
    let (mut table, mut lines) = (Table::new(separator), Lines::new(io::empty()));
    lines.put_back(start.to_vec());
    let rows = std::iter::from_fn(|| table.next_row(&mut lines).ok()?);
    let headers = rows.map(|cells| Header::new(&cells.unwrap_or_default(), answer));
    let (row, header) = (1..).zip(headers).find(|(_, header)| header.missing.is_none())?;
    Some((row, table, header))
}
