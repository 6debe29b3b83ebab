//! Feeds a file to the parser a window at a time.

use alloc::vec::Vec;
use core::{convert::Infallible, iter};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};

use super::{
    entry::{Entry, Error, ErrorKind, MAX_GAME_BYTES},
    lexer::count_lines,
    parser::parse,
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
    /// Text in an encoding that extends ASCII. What lies before `start` has been read.
    window: Vec<u8>,
    start: usize,
    line: u64,
    utf16: Option<Decoder>,
    has_begun: bool,
    has_ended: bool,
    is_in_long_game: bool,
}

impl Stream {
    fn new() -> Self {
        let (has_begun, has_ended, is_in_long_game) = (false, false, false);
        Self {
            window: Vec::new(),
            start: 0,
            line: 1,
            utf16: None,
            has_begun,
            has_ended,
            is_in_long_game,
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
            let mut parsed = parse(text, self.line);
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
            let old = self.window.len();
            source(&mut self.window)?;
            self.has_ended = self.window.len() - old < CHUNK_BYTES;
            if !self.has_begun {
                self.has_begun = true;
                self.utf16 = utf16(&self.window).map(Encoding::new_decoder_with_bom_removal);
            }
            if let Some(decoder) = &mut self.utf16 {
                let chunk = self.window.split_off(old);
                // Two bytes become three at most, and a few may be left from the last chunk.
                self.window.resize(old + 2 * chunk.len() + 8, 0);
                let (_, _, written, _) =
                    decoder.decode_to_utf8(&chunk, &mut self.window[old..], self.has_ended);
                self.window.truncate(old + written);
            }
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

/// UTF-16 shows in its byte-order mark, or in the zero half of its first character.
fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        // A comment may begin with any byte.
        [b'{' | b';', ..] => None,
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}
