//! Feeds a file to the parser a window at a time.

use alloc::{string::String, vec::Vec};
use core::{convert::Infallible, iter};

use super::{
    entry::{Entry, Error, ErrorKind, MAX_GAME_BYTES, Warning, WarningKind},
    letters::PieceLetters,
    lexer::count_lines,
    parser::parse,
    words::decode,
};
use crate::text::{
    decoding::{Decoder, Decoding},
    encoding::{Encoding, Region},
};

pub(super) const CHUNK_BYTES: usize = 128 << 10;
/// The bytes kept while an overlong game is skipped, so that the next game's start is not cut.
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

pub(super) struct Stream {
    decoder: Decoder,
    pub pieces: Option<PieceLetters>,
    /// The bytes that were read last.
    chunk: Vec<u8>,
    decoded: Vec<u8>,
    /// What lies before `start` has been read.
    window: String,
    start: usize,
    pub line: u64,
    has_ended: bool,
    has_warned_of_guess: bool,
    is_in_long_game: bool,
    /// How many more bytes to parse before trying again to split off a batch.
    unbatched: usize,
}

/// A decoder that guesses with Latin-1 as its hint, as the PGN standard prescribes that encoding.
fn decoder(decoding: Decoding) -> Decoder {
    Decoder::new(decoding.with_region(Region::LATIN_1))
}

impl Stream {
    pub fn new() -> Self {
        Self {
            decoder: decoder(Decoding::default()),
            pieces: None,
            chunk: Vec::new(),
            decoded: Vec::new(),
            window: String::new(),
            start: 0,
            line: 1,
            has_ended: false,
            has_warned_of_guess: false,
            is_in_long_game: false,
            unbatched: 0,
        }
    }

    /// The next game. `source` appends a whole chunk of the file, or less at its end.
    pub fn next<E>(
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
                // Drop the warnings, since what looks unclosed may only have been cut off.
                entry.warnings.clear();
            }
            if self.decoder.guessed.is_some_and(|guess| guess != Encoding::LATIN_1)
                && !self.has_warned_of_guess
                && !text.as_bytes()[..parsed.length].is_ascii()
            {
                self.has_warned_of_guess = true;
                entry.warnings.insert(0, Warning { line: entry.line, kind: WarningKind::Encoding });
            }
            if let Some(lines) = self.decoder.line_of_damage(&text.as_bytes()[..parsed.length]) {
                entry
                    .warnings
                    .insert(0, Warning { line: self.line + lines, kind: WarningKind::BadBytes });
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
        let text = &self.window.as_bytes()[self.start..];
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
        let end = self.window.ceil_char_boundary(self.start + length);
        self.line += count_lines(&self.window.as_bytes()[self.start..end]) as u64;
        self.unbatched = self.unbatched.saturating_sub(length);
        self.start = end;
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
            self.decoded.clear();
            self.decoder.push(&self.chunk, self.has_ended, &mut self.decoded);
            self.window.push_str(&decode(&self.decoded));
            if self.has_ended || self.window.len() >= wanted {
                return Ok(());
            }
        }
    }
}

#[cfg(feature = "std")]
impl Stream {
    pub fn set_decoding(&mut self, decoding: Decoding) {
        if self.chunk.is_empty() {
            self.decoder = decoder(decoding);
        }
    }

    pub fn guessed(&self) -> Option<Encoding> {
        self.decoder.guessed
    }

    /// Cuts off the next few games as a stream of their own, if it is plain where one of them ends.
    pub fn split_off<E>(
        &mut self,
        mut source: impl FnMut(&mut Vec<u8>) -> Result<(), E>,
    ) -> Result<Option<Self>, E> {
        const BATCH_BYTES: usize = 32 << 10;
        if self.is_in_long_game || self.unbatched > 0 {
            return Ok(None);
        }
        if self.window.len() - self.start < BATCH_BYTES && !self.has_ended {
            self.refill(BATCH_BYTES, &mut source)?;
        }
        let text = &self.window[self.start..];
        // Split only text that starts with a game, as a title above one may look like a game's end.
        if !text.trim_ascii_start().starts_with("[Event \"") {
            return Ok(None);
        }
        let text = &text[..text.floor_char_boundary(BATCH_BYTES)];
        let mut starts = memchr::memmem::rfind_iter(text.as_bytes(), b"\n[Event \"");
        let Some(length) = starts.find(|&at| super::lexer::ends_game(&text[..at])).map(|at| at + 1)
        else {
            self.unbatched = BATCH_BYTES;
            return Ok(None);
        };
        let mut batch = Self {
            pieces: self.pieces.clone(),
            window: text[..length].into(),
            line: self.line,
            has_ended: true,
            has_warned_of_guess: self.has_warned_of_guess,
            ..Self::new()
        };
        (batch.decoder.guessed, batch.decoder.is_damaged) =
            (self.guessed(), self.decoder.is_damaged);
        self.has_warned_of_guess |= self.guessed().is_some() && !batch.window.is_ascii();
        self.consume(length);
        Ok(Some(batch))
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
