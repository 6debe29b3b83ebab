//! A file of answers: JSON Lines, or a table with a header.

use std::path::Path;

use ui::{say, text::prefs::Prefs};

use super::{
    cells::{Cells, Progress},
    entry::{Entry, Header},
    lines::{Line, Lines, ROW_LIMIT, is_blank, refusal},
    row::{BadRow, Row},
};
use crate::failure::Result;

const SEPARATORS: [u8; 4] = *b",;\t|";

/// How many lines of titles and notes may come before the header.
const PREAMBLE: usize = 50;

pub struct Answers {
    lines: Lines,
    /// `None` for JSON Lines.
    header: Option<Header>,
    row: u64,
}

impl Answers {
    pub fn open(prefs: &Prefs, path: &Path) -> Result<Self> {
        let (mut lines, mut above) = (Lines::open(prefs, path)?, Vec::new());
        let mut is_json = false;
        while !is_json
            && above.len() <= PREAMBLE
            && let Some(line) = lines.next_line()?
        {
            let whole = line.as_deref().unwrap_or_default();
            let text = whole.trim_ascii();
            if text == b"[" || text.starts_with(b"[{") {
                return Err(refusal(prefs, path, say!(prefs, "point24-json-array")));
            }
            is_json = text.starts_with(b"{");
            match find_header(whole).filter(|_| !is_json) {
                Some(Header { doubled: Some(field), .. }) => {
                    return Err(refusal(
                        prefs,
                        path,
                        say!(prefs, "point24-doubled", field = field),
                    ));
                }
                None => above.push(line),
                header => return Ok(Self { lines, header, row: above.len() as u64 + 1 }),
            }
        }
        let has_no_text = above.iter().flatten().all(|line| is_blank(line));
        if !is_json && (!has_no_text || above.len() > PREAMBLE) {
            return Err(refusal(prefs, path, say!(prefs, "point24-no-header")));
        }
        lines.unread.extend(above);
        Ok(Self { lines, header: None, row: 0 })
    }

    pub fn next_row(&mut self) -> Result<Option<Row<Entry>>> {
        while let Some(line) = self.lines.next_line()? {
            self.row += 1;
            let content = match (line, self.header) {
                (Err(fault), _) => Err(fault),
                (Ok(line), _) if is_blank(&line) => continue,
                (Ok(line), None) => Entry::from_json(&line),
                (Ok(line), Some(header)) => match self.cells(&line, header.separator)? {
                    None => Err(BadRow::Quotes),
                    Some(cells) if cells.iter().all(|cell| is_blank(cell)) => continue,
                    Some(cells) => match Header::new(&cells, header.separator) {
                        None => header.entry(&cells),
                        // Files that were joined repeat their header.
                        repeated => {
                            self.header = repeated;
                            continue;
                        }
                    },
                },
            };
            return Ok(Some(Row { number: self.row, content }));
        }
        Ok(None)
    }

    /// The cells of the row that starts with `first`. If its quotes do not close, the lines that
    /// seemed part of it are put back.
    fn cells(&mut self, first: &[u8], separator: u8) -> Result<Option<Vec<Vec<u8>>>> {
        let (mut cells, mut ahead, mut size) = (Cells::new(separator), Vec::<Line>::new(), 0);
        let mut progress = cells.feed(first);
        // Reading ahead from a line that was put back could take quadratic time.
        while progress == Progress::Open
            && self.lines.unread.is_empty()
            && size <= ROW_LIMIT
            && let Some(line) = self.lines.next_line()?
        {
            progress = line.as_ref().map_or(Progress::Broken, |line| cells.feed(line));
            size += line.as_ref().map_or(0, Vec::len) + 1;
            ahead.push(line);
        }
        if let Progress::Whole(cells) = progress {
            return Ok(Some(cells));
        }
        self.lines.unread.extend(ahead);
        Ok(None)
    }
}

fn find_header(line: &[u8]) -> Option<Header> {
    SEPARATORS.into_iter().find_map(|separator| match Cells::new(separator).feed(line) {
        Progress::Whole(cells) => Header::new(&cells, separator),
        Progress::Open | Progress::Broken => None,
    })
}
