//! Lines of bytes, whichever way they end.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use ui::{say, text::prefs::Prefs};

use super::row::BadRow;
use crate::{
    failure::{Failure, FileFault, Result},
    storage::input,
};

/// The most bytes in a row. It leaves room for a model's reasoning in another field.
pub const ROW_LIMIT: usize = 1 << 20;

const BOM: &[u8] = "\u{feff}".as_bytes();

pub type Line = Result<Vec<u8>, BadRow>;

pub struct Lines {
    pub path: PathBuf,
    input: Box<dyn BufRead>,
    /// Whether the last line ended with a CR, to which an LF may belong.
    after_return: bool,
    /// Lines that were read ahead and put back.
    pub unread: VecDeque<Line>,
}

impl Lines {
    pub fn open(prefs: &Prefs, path: &Path) -> Result<Self> {
        let mut input: Box<dyn BufRead> =
            Box::new(input::open_json(path).map_err(|failure| match failure {
                Failure::File(_, FileFault::Foreign("zip" | "Microsoft Office")) => {
                    refusal(prefs, path, say!(prefs, "point24-workbook"))
                }
                failure => failure,
            })?);
        // Only the three bytes that were searched for a BOM are sure to be in the buffer.
        let utf16 = match input.fill_buf().map_err(|error| Failure::cannot_read(path, &error))? {
            [] => return Err(refusal(prefs, path, say!(prefs, "point24-empty-file"))),
            [1..=255, 0, _, ..] => Some(UTF_16LE),
            [0, 1..=255, _, ..] => Some(UTF_16BE),
            _ => None,
        };
        if utf16.is_some() {
            let decoder = DecodeReaderBytesBuilder::new().encoding(utf16).build(input);
            input = Box::new(BufReader::new(decoder));
        }
        Ok(Self { path: path.to_owned(), input, after_return: false, unread: VecDeque::new() })
    }

    pub fn next_line(&mut self) -> Result<Option<Line>> {
        match self.unread.pop_front() {
            Some(line) => Ok(Some(line)),
            None => self.read().map_err(|error| Failure::cannot_read(&self.path, &error)),
        }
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
        let text = || line.strip_prefix(BOM).unwrap_or(&line).to_vec();
        Ok(Some((line.len() <= ROW_LIMIT).then(text).ok_or(BadRow::TooLong)))
    }
}

/// The failure for a file of which no row can be read.
pub fn refusal(prefs: &Prefs, path: &Path, cause: String) -> Failure {
    Failure::Bad(say!(prefs, "in-file", file = path.display(), cause = cause))
}

/// Whether a line holds nothing, or only what an editor or a spreadsheet leaves of nothing.
pub fn is_blank(line: &[u8]) -> bool {
    let is_filler = |c: char| c.is_whitespace() || ",;|\x1a".contains(c);
    str::from_utf8(line).is_ok_and(|text| text.chars().all(is_filler))
}
