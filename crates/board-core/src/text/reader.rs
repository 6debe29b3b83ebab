use alloc::{boxed::Box, vec, vec::Vec};
use core::fmt;
use std::io::{self, BufRead, Read};

use super::{
    decoding::{Decoder, Decoding},
    encoding::Encoding,
};

const PIECE_BYTES: usize = 1 << 16;

/// Reads a file of any size as UTF-8, without its byte-order mark.
///
/// ```
/// use board_core::text::{Decoding, TextReader};
///
/// let mut reader = TextReader::new(&b"d\xe9j\xe0 vu"[..], Decoding::default());
/// assert_eq!(std::io::read_to_string(&mut reader)?, "déjà vu");
/// assert_eq!(reader.guessed().unwrap().to_string(), "windows-1252");
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct TextReader<R> {
    source: R,
    decoder: Decoder,
    piece: Box<[u8]>,
    text: Vec<u8>,
    /// How much of the text has been handed out.
    taken: usize,
    has_ended: bool,
    /// The line on which the next piece starts.
    line: u64,
    bad_line: Option<u64>,
}

impl<R: Read> TextReader<R> {
    /// Starts at the beginning of `source`, which needs no `BufReader`.
    pub fn new(source: R, decoding: Decoding) -> Self {
        let (decoder, piece) = (Decoder::new(decoding), vec![0; PIECE_BYTES].into());
        Self {
            source,
            decoder,
            piece,
            text: Vec::new(),
            taken: 0,
            has_ended: false,
            line: 1,
            bad_line: None,
        }
    }

    /// The encoding that was guessed, once text that is not UTF-8 has been met.
    pub fn guessed(&self) -> Option<Encoding> {
        self.decoder.guessed
    }

    /// The first line so far with bytes that are not valid in the encoding. They became U+FFFD.
    pub fn bad_line(&self) -> Option<u64> {
        self.bad_line
    }
}

impl<R: Read> BufRead for TextReader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.taken >= self.text.len() && !self.has_ended {
            let length = self.source.read(&mut self.piece)?;
            (self.taken, self.has_ended) = (0, length == 0);
            self.text.clear();
            self.decoder.push(&self.piece[..length], self.has_ended, &mut self.text);
            let damage = || Some(self.line + self.decoder.line_of_damage(&self.text)?);
            self.bad_line = self.bad_line.or_else(damage);
            self.line += memchr::memchr_iter(b'\n', &self.text).count() as u64;
        }
        Ok(&self.text[self.taken..])
    }

    fn consume(&mut self, amount: usize) {
        self.taken = self.text.len().min(self.taken.saturating_add(amount));
    }
}

impl<R: Read> Read for TextReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

impl<R> fmt::Debug for TextReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TextReader").field("guessed", &self.decoder.guessed).finish_non_exhaustive()
    }
}
