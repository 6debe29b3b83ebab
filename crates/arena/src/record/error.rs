use std::io;

use super::lines::{FORMAT, HEADER_LIMIT, LINE_LIMIT};

/// Why a record cannot be read, and where.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct RecordError {
    pub(super) line: usize,
    pub(super) fault: RecordFault,
}

impl RecordError {
    /// The line at fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong with it.
    pub fn fault(&self) -> &RecordFault {
        &self.fault
    }
}

/// What is wrong with a line of a record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordFault {
    /// Reading failed.
    #[error(transparent)]
    Io(io::Error),
    /// There is no line at all.
    #[error("the record is empty")]
    Empty,
    /// The line is past the limit of 1 MiB, or of 8 MiB if it is the first.
    #[error("the line is longer than {LINE_LIMIT} bytes, or {HEADER_LIMIT} for the first")]
    TooLong,
    /// The line is not UTF-8.
    #[error("the line is not UTF-8")]
    NotUtf8,
    /// The first line is no header. The text says what is amiss.
    #[error("not the header of a record: {0}")]
    Header(String),
    /// The record has this format, which a later release wrote.
    #[error("format {0} is newer than format {FORMAT}, which this release reads")]
    NewerFormat(u64),
    /// The record is of the game with this name.
    #[error("this is a record of {0}")]
    OtherGame(String),
    /// The config cannot be played. The text says why.
    #[error("the config cannot be played: {0}")]
    Config(String),
    /// The line does not name one player for each seat.
    #[error("the players do not match the seats")]
    Players,
    /// The line is no action, undo or forfeit.
    #[error("not an action, an undo or a forfeit")]
    Damaged,
    /// The line cannot follow those before it. The text says why.
    #[error("the game does not allow this: {0}")]
    Refused(String),
}
