//! Cuts a file into games, and decodes each.

use alloc::{string::String, vec::Vec};

use encoding_rs::Decoder;

use super::{
    Encoding, Error, ErrorKind, Game, MAX_GAME_BYTES, WarningKind,
    fault::excerpt,
    parser,
    scanner::{self, LOOKAHEAD, Scanner},
};

/// How many bytes are scanned at a time, and so how far a scan may overshoot.
const STEP: usize = 128;
/// How many times over a file may be scanned in vain. This keeps the time linear.
const MAX_RESCANS: u64 = 8;

/// The games in some chunks of any size. `chunks` must keep giving `None` once it has ended.
pub(super) struct Stream<I> {
    pub chunks: I,
    /// Bytes as they came, or UTF-8 once there is a decoder for the whole file.
    buffer: Vec<u8>,
    /// How much of the buffer is done with, and the line on which the rest begins.
    done: usize,
    pub line: u64,
    decoder: Option<Decoder>,
    has_begun: bool,
    bytes_read: u64,
    bytes_rescanned: u64,
}

/// The games of a file that is in memory.
///
/// Text between games is skipped, and a bad game does not stop the rest from being read. Each game
/// is decoded by itself, so a collection may mix encodings.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Game, Error>> {
    Stream::new(bytes.chunks(1 << 16))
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
            decoder: None,
            has_begun: false,
            bytes_read: 0,
            bytes_rescanned: 0,
        }
    }

    #[cfg(feature = "std")]
    pub fn set_encoding(&mut self, encoding: Encoding) {
        if !self.has_begun {
            self.decoder = Some(encoding.0.new_decoder());
        }
    }

    fn rest(&self) -> &[u8] {
        &self.buffer[self.done..]
    }

    fn consume(&mut self, bytes: usize) {
        self.line += memchr::memchr_iter(b'\n', &self.rest()[..bytes]).count() as u64;
        self.done += bytes;
    }

    /// Adds a chunk to the buffer, if there is one.
    fn fill(&mut self) -> bool {
        let Some(chunk) = self.chunks.next() else { return false };
        self.bytes_read += chunk.as_ref().len() as u64;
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

    /// Feeds `scanner` a little more, if there is any. It has passed `dropped` bytes that are gone.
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

    /// How many bytes belong to the game whatever its encoding, which can be judged from them.
    fn sample(&mut self) -> usize {
        let mut scanners = Encoding::SYNTAXES.map(Scanner::new);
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

    /// The encoding and the length of the game that the buffer starts with.
    fn delimit(&mut self) -> Result<(Encoding, usize), ErrorKind> {
        if self.decoder.is_some() {
            return Ok((Encoding::UTF_8, self.measure(Encoding::UTF_8)?));
        }
        let sample = self.sample();
        let guess = self.encoding_of(sample);
        let length = self.measure(guess)?;
        let encoding =
            if length > sample && self.may_rescan() { self.encoding_of(length) } else { guess };
        if encoding == guess {
            return Ok((guess, length));
        }
        self.bytes_rescanned += length as u64;
        Ok((encoding, self.measure(encoding)?))
    }

    fn encoding_of(&self, length: usize) -> Encoding {
        let game = &self.rest()[..length];
        let closes = |encoding| {
            let mut scanner = Scanner::new(encoding);
            scanner.feed(game);
            match scanner.end {
                // The parenthesis of a smiley in a comment follows no value or variation.
                Some(end) => {
                    end == length && matches!(game[..end - 1].trim_ascii_end(), [.., b']' | b')'])
                }
                None => scanner.starts_line,
            }
        };
        Encoding::of_game(game, closes)
    }

    fn game(&mut self) -> Result<Game, Error> {
        let line = self.line;
        let (encoding, length) =
            self.delimit().map_err(|kind| Error { game_line: line, line, kind })?;
        let (text, is_damaged) = encoding.0.decode_without_bom_handling(&self.rest()[..length]);
        let mut game = parser::parse(&text, line);
        if is_damaged && let Ok(game) = &mut game {
            game.warnings.add(line, || WarningKind::BadBytes(encoding.0.name()));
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
