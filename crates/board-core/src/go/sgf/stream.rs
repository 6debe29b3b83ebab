//! Cuts a file into games, and decodes each.

use alloc::{string::String, vec::Vec};

use super::{
    Error, ErrorKind, Game, MAX_GAME_BYTES, WarningKind, charset,
    fault::excerpt,
    foreign::{self, HEAD_BYTES},
    parser,
    scanner::{self, LOOKAHEAD, Scanner},
};
use crate::text::{
    decoding::{Decoder, Decoding},
    encoding::Encoding,
};

/// How many bytes are scanned at a time, and so how far a scan may overshoot.
const STEP: usize = 128;
/// The most bytes that may be rescanned, as a multiple of those read. This keeps the time linear.
const MAX_RESCANS: u64 = 8;

/// The games in some chunks of any size.
pub(super) struct Stream<I> {
    pub chunks: I,
    /// Bytes as they came, or UTF-8 once there is a decoder for the whole file.
    buffer: Vec<u8>,
    /// How much of the buffer is done with, and the line on which the rest begins.
    done: usize,
    pub line: u64,
    pub decoding: Decoding,
    decoder: Option<Decoder>,
    /// The encoding of the latest game for which one had to be guessed.
    pub guessed: Option<Encoding>,
    /// The start of the file.
    head: Vec<u8>,
    has_begun: bool,
    has_ended: bool,
    bytes_read: u64,
    bytes_rescanned: u64,
}

/// The games of a file that is in memory.
///
/// Text between games is skipped, and a bad game does not stop the rest from being read. Each game
/// is decoded by itself, so a collection may mix encodings.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Game, Error>> {
    read_with(bytes, Decoding::default())
}

/// Like [`read`], with an [`Encoding`] that overrules the games' own, or a hint for a guess.
pub fn read_with(
    bytes: &[u8],
    decoding: impl Into<Decoding>,
) -> impl Iterator<Item = Result<Game, Error>> {
    Stream { decoding: decoding.into(), ..Stream::new(bytes.chunks(1 << 16)) }
}

#[derive(Clone, Copy)]
struct Choice {
    encoding: Encoding,
    is_guess: bool,
}

/// The line and the start of some properties that are in no game.
type Skipped = Option<(u64, String)>;

impl<I: Iterator<Item: AsRef<[u8]>>> Stream<I> {
    pub fn new(chunks: I) -> Self {
        Self {
            chunks,
            buffer: Vec::new(),
            done: 0,
            line: 1,
            decoding: Decoding::default(),
            decoder: None,
            guessed: None,
            head: Vec::new(),
            has_begun: false,
            has_ended: false,
            bytes_read: 0,
            bytes_rescanned: 0,
        }
    }

    fn rest(&self) -> &[u8] {
        &self.buffer[self.done..]
    }

    fn consume(&mut self, bytes: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.rest()[..bytes]).count() as u64;
        self.done += bytes;
    }

    /// Adds the next chunk to the buffer, or flushes the decoder at the end. False after that.
    fn fill(&mut self) -> bool {
        if self.has_ended {
            return false;
        }
        let chunk = self.chunks.next();
        self.has_ended = chunk.is_none();
        let bytes = chunk.as_ref().map_or(&[][..], AsRef::as_ref);
        self.bytes_read += bytes.len() as u64;
        self.buffer.drain(..core::mem::take(&mut self.done));
        self.append(bytes);
        true
    }

    fn fill_to(&mut self, bytes: usize) {
        while self.rest().len() < bytes && self.fill() {}
    }

    fn append(&mut self, bytes: &[u8]) {
        let end = self.buffer.len();
        match &mut self.decoder {
            Some(decoder) => decoder.push(bytes, self.has_ended, &mut self.buffer),
            None => self.buffer.extend_from_slice(bytes),
        }
        self.head.extend(self.buffer[end..].iter().take(HEAD_BYTES - self.head.len()));
    }

    /// Sets one decoder for the whole file if its encoding was named or it has a byte-order mark.
    fn begin(&mut self) {
        self.has_begun = true;
        self.fill_to(4);
        let marked = Encoding::of_mark(&self.buffer).map(|(encoding, _)| encoding);
        if let Some(encoding) = marked.or(self.decoding.named) {
            self.decoding = self.decoding.with_encoding(encoding);
            self.decoder = Some(Decoder::new(self.decoding));
            self.head.clear();
            let start = core::mem::take(&mut self.buffer);
            self.append(&start);
        }
    }

    /// Moves on to the first parenthesis of the next game, or to the end of the file.
    fn skip_text(&mut self) -> Skipped {
        let mut skipped = None;
        loop {
            let Some(at) = memchr::memchr2(b'(', b'[', self.rest()) else {
                self.consume(self.rest().len() - scanner::last_word(self.rest()).len());
                if self.fill() {
                    continue;
                }
                self.consume(self.rest().len());
                return skipped;
            };
            let name = scanner::last_word(&self.rest()[..at]);
            let is_name = matches!(name, [_] | [_, _] | [b'A'..=b'Z', ..]);
            let letters = name.len();
            self.consume(at - letters);
            self.fill_to(letters + 1 + LOOKAHEAD);
            let (first, after) = (self.rest()[letters], &self.rest()[letters + 1..]);
            if first == b'(' && scanner::begins_game(after) {
                self.consume(letters);
                return skipped;
            }
            if first == b'[' && is_name && skipped.is_none() {
                let text =
                    String::from_utf8_lossy(&self.rest()[..self.rest().len().min(LOOKAHEAD)]);
                skipped = Some((self.line, excerpt(text.lines().next().unwrap_or_default())));
            }
            self.consume(letters + 1);
        }
    }

    /// Feeds `scanner` a few more bytes, if there are any. `dropped` is how many of the bytes that
    /// it has seen are no longer in the buffer.
    fn step(&mut self, scanner: &mut Scanner, dropped: usize) -> bool {
        let start = scanner.seen - dropped;
        self.fill_to(start + STEP);
        let piece = &self.rest()[start..self.rest().len().min(start + STEP)];
        scanner.feed(piece);
        !piece.is_empty()
    }

    fn may_rescan(&self) -> bool {
        self.bytes_rescanned <= MAX_RESCANS * self.bytes_read
    }

    /// How many bytes belong to the game in every possible encoding, and so can serve for a guess.
    fn sample(&mut self) -> usize {
        let mut scanners = charset::SYNTAXES.map(Scanner::new);
        loop {
            let mut has_more = false;
            for scanner in &mut scanners {
                has_more |= self.step(scanner, 0);
            }
            let end = scanners.iter().filter_map(|it| it.next_root.or(it.end)).min();
            if end.is_some() || !has_more || scanners[0].seen > MAX_GAME_BYTES {
                return end.unwrap_or(scanners[0].seen);
            }
        }
    }

    /// The length of the game that the buffer starts with. One that is too long is skipped.
    fn measure(&mut self, encoding: Encoding) -> Result<usize, ErrorKind> {
        let (mut scanner, mut dropped) = (Scanner::new(encoding), 0);
        loop {
            let has_more = self.step(&mut scanner, dropped);
            let is_too_long = scanner.seen > MAX_GAME_BYTES;
            // What looks like the next game is a variation if this one closes after all.
            let is_unclosed = scanner.end.is_none() && (!has_more || !self.may_rescan());
            if let Some(root) = scanner.next_root.filter(|&root| root <= MAX_GAME_BYTES)
                && dropped == 0
                && (is_unclosed || is_too_long)
            {
                if !has_more || is_too_long {
                    self.bytes_rescanned += (scanner.seen - root) as u64;
                }
                return Ok(root);
            }
            if is_too_long {
                self.consume(scanner.seen - dropped);
                dropped = scanner.seen;
            }
            if scanner.end.is_some() || !has_more {
                return if is_too_long { Err(ErrorKind::TooLong) } else { Ok(scanner.seen) };
            }
        }
    }

    /// The encoding and the length of the game that the buffer starts with. Each depends on the
    /// other, so the encoding is judged from a sample, and again if the game turns out longer.
    fn delimit(&mut self) -> Result<(Choice, usize), ErrorKind> {
        if self.decoder.is_some() {
            let decoded = Choice { encoding: Encoding::UTF_8, is_guess: false };
            return Ok((decoded, self.measure(Encoding::UTF_8)?));
        }
        let sample = self.sample();
        let first = self.encoding_of(sample);
        let length = self.measure(first.encoding)?;
        let whole =
            if length > sample && self.may_rescan() { self.encoding_of(length) } else { first };
        if whole.encoding == first.encoding {
            return Ok((whole, length));
        }
        self.bytes_rescanned += length as u64;
        Ok((whole, self.measure(whole.encoding)?))
    }

    fn encoding_of(&self, length: usize) -> Choice {
        let game = &self.rest()[..length];
        match charset::of_game(game) {
            Some(encoding) => Choice { encoding, is_guess: false },
            None => {
                Choice { encoding: Encoding::guess(game, self.decoding.region), is_guess: true }
            }
        }
    }

    fn game(&mut self) -> Result<Game, Error> {
        let line = self.line;
        let (Choice { encoding, is_guess }, length) =
            self.delimit().map_err(|kind| Error { game_line: line, line, kind })?;
        self.guessed = is_guess.then_some(encoding).or(self.guessed);
        let (text, is_damaged) = encoding.0.decode_without_bom_handling(&self.rest()[..length]);
        let mut game = parser::parse(&text, line);
        let is_damaged = is_damaged || self.decoder.as_ref().is_some_and(|it| it.is_damaged);
        if is_damaged
            && let (Some((before, _)), Ok(game)) = (text.split_once('\u{fffd}'), &mut game)
        {
            let name = self.decoding.named.unwrap_or(encoding).0.name();
            let line = line + before.matches('\n').count() as u64;
            game.warnings.add(line, || WarningKind::BadBytes(name));
        }
        self.consume(length);
        game
    }
}

impl<I: Iterator<Item: AsRef<[u8]>>> Iterator for Stream<I> {
    type Item = Result<Game, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut before = None;
        if !self.has_begun {
            self.begin();
            before = self.skip_text();
            if let Some(format) = foreign::format_of(&self.head).filter(|_| self.rest().is_empty())
            {
                return Some(Err(Error {
                    game_line: 1,
                    line: 1,
                    kind: ErrorKind::OtherFormat(format),
                }));
            }
        }
        self.rest().first()?;
        let mut game = self.game();
        let after = self.skip_text();
        if let Ok(game) = &mut game {
            for (line, text) in before.into_iter().chain(after) {
                game.warnings.add(line, || WarningKind::OutsideGame(text));
            }
        }
        Some(game)
    }
}
