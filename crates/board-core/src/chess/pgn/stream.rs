//! Feeds a file to the parser a window at a time.

use alloc::vec::Vec;
use core::{convert::Infallible, iter};

use super::{
    entry::{Entry, Error, ErrorKind, MAX_GAME_BYTES, Warning, WarningKind},
    letters::PieceLetters,
    lexer::count_lines,
    parser::parse,
};
use crate::text::{
    decoding::{Decoder, Decoding},
    encoding::Encoding,
};

const CHUNK_BYTES: usize = 128 << 10;
/// How much is kept of a game that is being skipped, so that the start of the next is not cut.
const OVERLAP: usize = 64;

/// The games of a file that is in memory.
pub fn read(mut bytes: &[u8]) -> impl Iterator<Item = Entry> {
    let mut stream = Stream::new();
    iter::from_fn(move || {
        let Ok(entry) = stream.next(|chunk| {
            let (taken, rest) = bytes.split_at(bytes.len().min(CHUNK_BYTES));
            chunk.extend_from_slice(taken);
            bytes = rest;
            Ok::<_, Infallible>(())
        });
        entry
    })
}

/// The games of a file, read as they are needed. It needs no `BufReader`.
///
/// ```
/// let file = std::io::Cursor::new("1. e4 e5 1-0\n1. d4 0-1");
/// let mut plies = 0;
/// for entry in board_core::chess::pgn::Reader::new(file) {
///     plies += entry?.plies();
/// }
/// assert_eq!(plies, 3);
/// # Ok::<(), std::io::Error>(())
/// ```
#[cfg(feature = "std")]
pub struct Reader<R> {
    /// `None` once it has failed.
    source: Option<R>,
    stream: Stream,
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Reader<R> {
    /// Starts at the beginning of `source`.
    pub fn new(source: R) -> Self {
        Self { source: Some(source), stream: Stream::new() }
    }

    /// Reads the file in this encoding, unless it has a byte-order mark.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        self.with_decoding(encoding.into())
    }

    /// Says what is known about the file's encoding. It counts only before the first game is read.
    #[must_use]
    pub fn with_decoding(mut self, decoding: Decoding) -> Self {
        if self.stream.chunk.is_empty() {
            self.stream.decoder = decoder(decoding);
        }
        self
    }

    /// Reads the moves with the piece letters of another language.
    #[must_use]
    pub fn with_pieces(mut self, pieces: impl Into<Option<PieceLetters>>) -> Self {
        self.stream.pieces = pieces.into();
        self
    }

    /// The encoding that was guessed, once text that is not UTF-8 has been met. It is Latin-1 unless
    /// the text is plainly in another script.
    pub fn guessed(&self) -> Option<Encoding> {
        self.stream.decoder.guessed
    }
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Iterator for Reader<R> {
    type Item = std::io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        use std::io::Read;

        let source = self.source.as_mut()?;
        let entry =
            self.stream.next(|chunk| source.take(CHUNK_BYTES as u64).read_to_end(chunk).map(drop));
        entry.inspect_err(|_| self.source = None).transpose()
    }
}

#[cfg(feature = "std")]
impl<R> core::fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Reader").field("line", &self.stream.line).finish_non_exhaustive()
    }
}

struct Stream {
    decoder: Decoder,
    pieces: Option<PieceLetters>,
    /// The bytes that were read last.
    chunk: Vec<u8>,
    /// Text in UTF-8. What lies before `start` has been read.
    window: Vec<u8>,
    start: usize,
    line: u64,
    has_ended: bool,
    has_warned_of_guess: bool,
    is_in_long_game: bool,
}

fn decoder(decoding: Decoding) -> Decoder {
    let mut decoder = Decoder::new(decoding);
    decoder.expects_latin_1 = true;
    decoder
}

impl Stream {
    fn new() -> Self {
        Self {
            decoder: decoder(Decoding::default()),
            pieces: None,
            chunk: Vec::new(),
            window: Vec::new(),
            start: 0,
            line: 1,
            has_ended: false,
            has_warned_of_guess: false,
            is_in_long_game: false,
        }
    }

    /// The next game. `source` appends a whole chunk of the file, or less at its end.
    fn next<E>(
        &mut self,
        mut source: impl FnMut(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<Option<Entry>, E> {
        while self.is_in_long_game {
            self.skip_long_game(&mut source)?;
        }
        loop {
            let text = &self.window[self.start..];
            let mut parsed = parse(text, self.line, self.pieces.as_ref());
            let is_cut_short = parsed.wants_more && !self.has_ended;
            if is_cut_short && text.len() < MAX_GAME_BYTES + CHUNK_BYTES {
                // The game is parsed again from its start, so doubling keeps the total linear.
                let wanted = (2 * text.len()).min(MAX_GAME_BYTES + CHUNK_BYTES);
                self.refill(wanted, &mut source)?;
                continue;
            }
            let Some(entry) = &mut parsed.entry else {
                if !is_cut_short {
                    return Ok(None);
                }
                self.consume(text.len() - CHUNK_BYTES);
                continue;
            };
            if is_cut_short || parsed.length > MAX_GAME_BYTES {
                entry.error = Some(Error { line: entry.line, kind: ErrorKind::TooLong });
                // What looks unclosed may only have been cut off.
                entry.warnings.clear();
            }
            if self.decoder.guessed.is_some_and(|guess| guess != Encoding::LATIN_1)
                && !self.has_warned_of_guess
                && !text[..parsed.length].is_ascii()
            {
                self.has_warned_of_guess = true;
                entry.warnings.insert(0, Warning { line: entry.line, kind: WarningKind::Encoding });
            }
            self.is_in_long_game = is_cut_short;
            self.consume(if is_cut_short { MAX_GAME_BYTES } else { parsed.length });
            return Ok(parsed.entry);
        }
    }

    fn skip_long_game<E>(
        &mut self,
        source: &mut impl FnMut(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        let text = &self.window[self.start..];
        let next_game = memchr::memchr_iter(b'[', text).find(|&at| begins_game(text, at));
        if let Some(length) = next_game.or(self.has_ended.then_some(text.len())) {
            self.is_in_long_game = false;
            self.consume(length);
            return Ok(());
        }
        self.consume(text.len().saturating_sub(OVERLAP));
        self.refill(0, source)
    }

    fn consume(&mut self, length: usize) {
        self.line += count_lines(&self.window[self.start..][..length]) as u64;
        self.start += length;
    }

    /// Drops what has been read, and adds one chunk, or enough for `wanted` bytes.
    fn refill<E>(
        &mut self,
        wanted: usize,
        source: &mut impl FnMut(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.window.drain(..self.start);
        self.start = 0;
        loop {
            self.chunk.clear();
            source(&mut self.chunk)?;
            self.has_ended = self.chunk.len() < CHUNK_BYTES;
            self.decoder.push(&self.chunk, self.has_ended, &mut self.window);
            if self.has_ended || self.window.len() >= wanted {
                return Ok(());
            }
        }
    }
}

/// Whether `[Event` starts a line here, or any other tag follows a blank line.
fn begins_game(text: &[u8], at: usize) -> bool {
    let (before, tag) = text.split_at(at);
    let name = tag[1..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    let is_after_blank = [&b"\n\n"[..], b"\n\r\n"].iter().any(|blank| before.ends_with(blank));
    tag[1 + name..].starts_with(b" \"")
        && (is_after_blank || before.ends_with(b"\n") && tag.starts_with(b"[Event "))
}
