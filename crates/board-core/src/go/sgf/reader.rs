use alloc::vec::Vec;
use core::{fmt, iter::Fuse, slice::Chunks};

use encoding_rs::Decoder;

use super::{
    Encoding, Error, ErrorKind, MAX_BYTES, Record, WarningKind, parser,
    scanner::{self, LOOKAHEAD, Scanner},
};

/// The games in a file that is in memory.
pub fn read(file: &[u8]) -> Reader<Chunks<'_, u8>> {
    Reader::new(file.chunks(1 << 16))
}

/// The games in a stream of bytes, one at a time. Memory does not grow with the number of games.
///
/// Text between games is skipped, and a bad game does not stop the rest from being read. Each game
/// is decoded by itself, so a collection may mix encodings.
pub struct Reader<I> {
    chunks: Fuse<I>,
    /// Bytes as they came, or UTF-8 once there is a decoder for the whole file.
    buffer: Vec<u8>,
    /// How much of the buffer is done with, and the line on which the rest begins.
    done: usize,
    line: usize,
    decoder: Option<Decoder>,
    has_begun: bool,
}

impl<I: Iterator<Item: AsRef<[u8]>>> Reader<I> {
    /// Reads a file that comes in chunks of any size.
    pub fn new(chunks: impl IntoIterator<IntoIter = I>) -> Self {
        let chunks = chunks.into_iter().fuse();
        Self { chunks, buffer: Vec::new(), done: 0, line: 1, decoder: None, has_begun: false }
    }

    /// Takes the file to be in `encoding` whatever its games declare, unless it has a BOM.
    /// It has no effect once a game has been read.
    #[must_use]
    pub fn with_encoding(mut self, encoding: Encoding) -> Self {
        if !self.has_begun {
            self.decoder = Some(encoding.0.new_decoder());
        }
        self
    }

    fn rest(&self) -> &[u8] {
        &self.buffer[self.done..]
    }

    fn consume(&mut self, bytes: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.rest()[..bytes]).count();
        self.done += bytes;
    }

    /// Adds a chunk to the buffer, if there is one.
    fn fill(&mut self) -> bool {
        let Some(chunk) = self.chunks.next() else { return false };
        self.buffer.drain(..core::mem::take(&mut self.done));
        self.append(chunk.as_ref());
        true
    }

    fn fill_to(&mut self, bytes: usize) {
        while self.rest().len() < bytes && self.fill() {}
    }

    fn append(&mut self, bytes: &[u8]) {
        let Some(decoder) = &mut self.decoder else { return self.buffer.extend_from_slice(bytes) };
        let end = self.buffer.len();
        self.buffer.resize(end + decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0), 0);
        let (_, _, written, _) = decoder.decode_to_utf8(bytes, &mut self.buffer[end..], false);
        self.buffer.truncate(end + written);
    }

    /// Lets the first bytes choose a decoder for the whole file.
    fn begin(&mut self) {
        self.has_begun = true;
        if self.decoder.is_none() {
            self.fill_to(4);
            self.decoder = Encoding::of_file(&self.buffer).map(|it| it.0.new_decoder());
            let start = core::mem::take(&mut self.buffer);
            self.append(&start);
        }
    }

    /// Moves on to the first parenthesis of the next game.
    fn find_game(&mut self) -> Option<()> {
        loop {
            if let Some(at) = memchr::memchr(b'(', self.rest()) {
                self.consume(at);
                self.fill_to(1 + LOOKAHEAD);
                if scanner::begins_game(&self.rest()[1..]) {
                    return Some(());
                }
                self.consume(1);
            } else {
                self.consume(self.rest().len());
                self.fill().then_some(())?;
            }
        }
    }

    /// The length of the game that the buffer starts with. One that is too long is skipped.
    fn measure(&mut self, encoding: Encoding) -> Result<usize, ErrorKind> {
        let (mut scanner, mut seen, mut dropped) = (Scanner::new(encoding), 0, 0);
        loop {
            let end = scanner.feed(&self.rest()[seen..]);
            seen = end.map_or(self.rest().len(), |end| seen + end);
            if dropped + seen > MAX_BYTES {
                self.consume(seen);
                (dropped, seen) = (MAX_BYTES + 1, 0);
            }
            if end.is_some() || !self.fill() {
                return if dropped == 0 { Ok(seen) } else { Err(ErrorKind::TooLong) };
            }
        }
    }

    fn game(&mut self) -> Result<Record, Error> {
        let line = self.line;
        let mut length = self.measure(Encoding::UTF_8).map_err(|kind| Error { line, kind })?;
        let mut encoding = Encoding::UTF_8;
        if self.decoder.is_none() && !self.rest()[..length].is_ascii() {
            encoding = Encoding::of_game(&self.rest()[..length]);
            length = self.measure(encoding).map_err(|kind| Error { line, kind })?;
        }
        let (text, is_damaged) = encoding.0.decode_without_bom_handling(&self.rest()[..length]);
        let mut record = parser::parse(&text, line);
        if is_damaged && let Ok(record) = &mut record {
            record.warnings.add(line, || WarningKind::BadBytes(encoding.0.name()));
        }
        self.consume(length);
        record
    }
}

impl<I: Iterator<Item: AsRef<[u8]>>> Iterator for Reader<I> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if !self.has_begun {
            self.begin();
        }
        self.find_game()?;
        Some(self.game())
    }
}

impl<I> fmt::Debug for Reader<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}
