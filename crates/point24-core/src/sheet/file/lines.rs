//! Reads lines of text that end in LF, CRLF or CR.

use alloc::{borrow::ToOwned, boxed::Box, collections::VecDeque, string::String, vec::Vec};
use std::io::{self, BufRead};

use crate::sheet::{BadRow, Sheet};

/// The most bytes in a row. It leaves room for a model's reasoning.
pub const ROW_LIMIT: usize = 1 << 20;

pub type Line = Result<String, BadRow>;

pub struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    /// Whether the last line ended with a CR, to which an LF may belong.
    after_return: bool,
    /// Lines that were read ahead and put back.
    unread: VecDeque<Line>,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl BufRead + 'a) -> Self {
        Self { input: Box::new(input), after_return: false, unread: VecDeque::new() }
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        self.unread.pop_front().map_or_else(|| self.read(), |line| Ok(Some(line)))
    }

    pub fn put_back(&mut self, lines: Vec<Line>) {
        lines.into_iter().rev().for_each(|line| self.unread.push_front(line));
    }

    /// Returns the first lines without consuming them. It stops at a line of JSON, since a program
    /// on a pipe may wait for that line's mark before it sends more.
    pub fn peek_at_start(&mut self) -> io::Result<Vec<Line>> {
        let (mut start, mut size, mut is_json) = (Vec::new(), 0, false);
        while !is_json
            && start.len() < Sheet::FIRST_ROWS
            && size <= ROW_LIMIT
            && let Some(line) = self.next_line()?
        {
            let text = line.as_deref().unwrap_or_default();
            (size, is_json) = (size + text.len(), text.trim_start().starts_with('{'));
            start.push(line);
        }
        self.put_back(start.clone());
        Ok(start)
    }

    fn read(&mut self) -> io::Result<Option<Line>> {
        if self.after_return && self.input.fill_buf()?.starts_with(b"\n") {
            self.input.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let bytes = self.input.fill_buf()?;
            if bytes.is_empty() && line.is_empty() {
                return Ok(None);
            }
            let end = bytes.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let (length, is_whole) =
                (end.unwrap_or(bytes.len()), end.is_some() || bytes.is_empty());
            if line.len() <= ROW_LIMIT {
                line.extend(&bytes[..length]);
            }
            self.after_return = bytes.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if is_whole {
                break;
            }
        }
        // Files that were joined have a BOM in the middle.
        let text = || String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').to_owned();
        Ok(Some((line.len() <= ROW_LIMIT).then(text).ok_or(BadRow::TooLong)))
    }
}

/// Whether a line holds only spaces, separators or a DOS end-of-file character.
pub fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\x1a".contains(c))
}
