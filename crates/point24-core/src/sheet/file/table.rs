//! The rows of a CSV file.
//!
//! The csv parser silently lets an unclosed quote run on to the next quote or the end of the file.
//! So it is fed a line at a time, and such a quote spoils only one row.

use alloc::{format, string::String, vec, vec::Vec};
use std::io;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::lines::{Lines, ROW_LIMIT};
use crate::{
    Numbers,
    sheet::{BadRow, Sheet},
};

/// The separators to try. The comma is last, as it may also stand between the cards of a title.
pub const SEPARATORS: [char; 4] = [';', '\t', '|', ','];

/// A row's cells, or its fault with the cells that could be recovered.
pub type Cells = Result<Vec<String>, (BadRow, Vec<String>)>;

pub struct Table {
    pub separator: char,
    parser: Reader,
    /// How many of the next lines were already searched in vain for a closing quote. Searching
    /// again from each of them could take quadratic time.
    searched: usize,
}

impl Table {
    pub fn new(separator: char) -> Self {
        Self {
            separator,
            parser: ReaderBuilder::new().delimiter(separator as u8).build(),
            searched: 0,
        }
    }

    /// The cells of the next row. If its quotes do not close, the lines that seemed part of it are
    /// put back.
    pub fn next_row(&mut self, lines: &mut Lines<'_>) -> io::Result<Option<Cells>> {
        let may_read_ahead = self.searched == 0;
        self.searched = self.searched.saturating_sub(1);
        let mut text = match lines.next_line()? {
            Some(Ok(line)) if line.is_empty() => return Ok(Some(Ok(Vec::new()))),
            Some(Ok(line)) => self.prepared(&line),
            Some(Err(fault)) => return Ok(Some(Err((fault, Vec::new())))),
            None => return Ok(None),
        };
        self.parser.reset();
        let (mut cells, mut ahead) = (vec![Vec::new()], Vec::new());
        let mut is_whole = self.feed(&text, &mut cells);
        while !is_whole
            && may_read_ahead
            && text.len() <= ROW_LIMIT
            && let Some(line) = lines.next_line()?
        {
            let next = line.as_ref().map(|line| self.prepared(line)).ok();
            ahead.push(line);
            let Some(next) = next.filter(|next| !self.breaks_off(next)) else { break };
            is_whole = self.feed(&next, &mut cells);
            text += &next;
        }
        if !is_whole {
            self.searched = self.searched.max(ahead.len().saturating_sub(1));
            lines.put_back(ahead);
            let first_line = text.lines().next().unwrap_or_default();
            let pieces = first_line.split(self.separator).map(String::from).collect();
            return Ok(Some(Err((BadRow::Quotes, pieces))));
        }
        Ok(Some(Ok(cells.iter().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect())))
    }

    /// How many lines within the cells of a row would be rows of their own, but for stray quotes.
    pub fn rows_folded_into(&self, cells: &[String], sheet: &Sheet) -> usize {
        let is_a_row = |line: &&str| {
            let pieces = || line.split(self.separator);
            let has_cards = || pieces().any(|piece| piece.parse::<Numbers>().is_ok());
            line.contains(self.separator)
                && if sheet.has_one_answer_to_a_row() {
                    has_cards()
                } else {
                    pieces().count() == sheet.titles().len()
                }
        };
        cells.iter().flat_map(|cell| cell.lines().skip(1)).filter(is_a_row).count()
    }

    /// Removes a space between a separator and a quote, or the quote would be parsed as text.
    fn prepared(&self, line: &str) -> String {
        line.replace(&format!("{} \"", self.separator), &format!("{}\"", self.separator)) + "\n"
    }

    /// Whether the line's first quote has text straight after it. Such a quote opens a cell of a
    /// new row, and does not close the cell that is open.
    fn breaks_off(&self, line: &str) -> bool {
        let line = line.replace("\"\"", "");
        let after = line.split_once('"').map(|(_, after)| after.trim_start_matches(' '));
        after.is_some_and(|after| !after.starts_with([self.separator, '\n']))
    }

    /// Adds a line to the cells so far, and says whether it ends the row.
    fn feed(&mut self, line: &str, cells: &mut Vec<Vec<u8>>) -> bool {
        let (mut input, mut output) = (line.as_bytes(), [0; 512]);
        while !input.is_empty() {
            let (result, read, written) = self.parser.read_field(input, &mut output);
            input = &input[read..];
            cells.last_mut().into_iter().for_each(|cell| cell.extend(&output[..written]));
            match result {
                ReadFieldResult::Field { record_end: true } => return true,
                ReadFieldResult::Field { record_end: false } => cells.push(Vec::new()),
                _ => {}
            }
        }
        false
    }
}
