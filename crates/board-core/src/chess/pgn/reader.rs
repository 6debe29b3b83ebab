//! Reading from a file, game by game or in batches.

use alloc::{boxed::Box, vec::Vec};
use core::{convert::Infallible, fmt};
use std::io::{self, Read};

use super::{
    entry::Entry,
    letters::PieceLetters,
    stream::{CHUNK_BYTES, Stream},
};
use crate::text::{decoding::Decoding, encoding::Encoding};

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
pub struct Reader<R> {
    /// `None` once a read has failed.
    source: Option<R>,
    stream: Stream,
}

impl<R: Read> Reader<R> {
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
        self.stream.set_decoding(decoding);
        self
    }

    /// Reads the moves with the piece letters of another language.
    #[must_use]
    pub fn with_pieces(mut self, pieces: impl Into<Option<PieceLetters>>) -> Self {
        self.stream.pieces = pieces.into();
        self
    }

    /// The encoding that was guessed, once text that is not UTF-8 has been met.
    pub fn guessed(&self) -> Option<Encoding> {
        self.stream.guessed()
    }

    /// The next few games, left unparsed if possible so that other threads can parse them.
    ///
    /// ```
    /// let file = "[Event \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n1. d4 d5 *";
    /// let mut reader = board_core::chess::pgn::Reader::new(file.as_bytes());
    /// let batch = reader.next_batch().unwrap()?;
    /// let plies = std::thread::spawn(|| batch.map(|entry| entry.plies()).sum::<usize>());
    /// assert_eq!(plies.join().unwrap(), 1);
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn next_batch(&mut self) -> Option<io::Result<Batch>> {
        let source = self.source.as_mut()?;
        match self.stream.split_off(|chunk| read_chunk(source, chunk)) {
            Ok(Some(text)) => Some(Ok(Batch(Contents::Text(text.into())))),
            Ok(None) => Some(self.next()?.map(|entry| Batch(Contents::Parsed(Some(entry.into()))))),
            Err(error) => {
                self.source = None;
                Some(Err(error))
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let source = self.source.as_mut()?;
        let entry = self.stream.next(|chunk| read_chunk(source, chunk));
        entry.inspect_err(|_| self.source = None).transpose()
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.stream.line).finish_non_exhaustive()
    }
}

fn read_chunk(source: &mut impl Read, chunk: &mut Vec<u8>) -> io::Result<()> {
    source.take(CHUNK_BYTES as u64).read_to_end(chunk).map(drop)
}

/// Games that follow one another in a file: up to 32 KiB of text, or one game of any size.
pub struct Batch(Contents);

enum Contents {
    Text(Box<Stream>),
    /// One parsed game, from text in which the end of a game could not be found without parsing.
    Parsed(Option<Box<Entry>>),
}

impl Batch {
    /// Whether the games are still to be parsed. If not, the batch is one game, which may be large.
    pub fn is_unparsed(&self) -> bool {
        matches!(self.0, Contents::Text(_))
    }
}

impl Iterator for Batch {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        match &mut self.0 {
            Contents::Text(text) => {
                let Ok(entry) = text.next(|_| Ok::<_, Infallible>(()));
                entry
            }
            Contents::Parsed(entry) => entry.take().map(|entry| *entry),
        }
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").finish_non_exhaustive()
    }
}
