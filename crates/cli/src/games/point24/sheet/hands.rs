//! A file with a hand on each line.

use std::path::Path;

use point24_core::Hand;
use ui::text::prefs::Prefs;

use super::{
    encoding::decode,
    lines::{Lines, is_blank},
    row::{BadRow, Row},
};
use crate::failure::Result;

pub struct Hands {
    lines: Lines,
    row: u64,
}

impl Hands {
    pub fn open(prefs: &Prefs, path: &Path) -> Result<Self> {
        Ok(Self { lines: Lines::open(prefs, path)?, row: 0 })
    }

    /// The next line that is neither blank nor a `#` comment.
    pub fn next_row(&mut self) -> Result<Option<Row<Hand>>> {
        while let Some(line) = self.lines.next_line()? {
            self.row += 1;
            if line.as_ref().is_ok_and(|l| is_blank(l) || l.trim_ascii_start().starts_with(b"#")) {
                continue;
            }
            let is_hand = |text: &str| text.parse::<Hand>().is_ok();
            let content = line.and_then(|l| decode(&l, is_hand).parse().map_err(BadRow::Cards));
            return Ok(Some(Row { number: self.row, content }));
        }
        Ok(None)
    }
}
