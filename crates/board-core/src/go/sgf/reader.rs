//! The games of a file that is read as they are needed.

use alloc::{vec, vec::Vec};
use core::fmt;
use std::io;

use super::{Error, Game, stream::Stream};
use crate::text::{decoding::Decoding, encoding::Encoding};

/// The games of a file, one at a time, as [`read`](super::read) finds them. It needs no
/// `BufReader`, and memory does not grow with the number of games.
///
/// The outer error is the source's, and ends the file. The inner one is a single game's.
///
/// ```
/// let file = std::io::Cursor::new("(;B[aa];W[bb])\n(;B[cc])");
/// let mut moves = 0;
/// for game in board_core::go::sgf::Reader::new(file) {
///     moves += game??.replay().position().moves().count();
/// }
/// assert_eq!(moves, 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<R> {
    stream: Stream<Chunks<R>>,
    has_failed: bool,
}

impl<R: io::Read> Reader<R> {
    /// Starts at the beginning of `source`.
    pub fn new(source: R) -> Self {
        let chunks = Chunks { source: Some(source), space: vec![0; 1 << 16], failure: None };
        Self { stream: Stream::new(chunks), has_failed: false }
    }

    /// Takes the file to be in `encoding` whatever its games declare, unless it has a BOM.
    /// It has no effect once a game has been read.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        let decoding = self.stream.decoding.with_encoding(encoding);
        self.with_decoding(decoding)
    }

    /// The same, for an encoding that may not be named and a region that hints at it.
    #[must_use]
    pub fn with_decoding(mut self, decoding: Decoding) -> Self {
        self.stream.decoding = decoding;
        self
    }

    /// The encoding that was guessed for the latest game that declared none and was not UTF-8.
    pub fn guessed(&self) -> Option<Encoding> {
        self.stream.guessed
    }
}

impl<R: io::Read> Iterator for Reader<R> {
    type Item = io::Result<Result<Game, Error>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let game = self.stream.next();
        let failure = self.stream.chunks.failure.take();
        self.has_failed = failure.is_some();
        failure.map(Err).or(game.map(Ok))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.stream.line).finish_non_exhaustive()
    }
}

struct Chunks<R> {
    /// `None` once it has ended or failed.
    source: Option<R>,
    space: Vec<u8>,
    failure: Option<io::Error>,
}

impl<R: io::Read> Iterator for Chunks<R> {
    type Item = Vec<u8>;

    fn next(&mut self) -> Option<Vec<u8>> {
        loop {
            match self.source.as_mut()?.read(&mut self.space) {
                Ok(0) => self.source = None,
                Ok(length) => return Some(self.space[..length].to_vec()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => (self.source, self.failure) = (None, Some(error)),
            }
        }
    }
}
