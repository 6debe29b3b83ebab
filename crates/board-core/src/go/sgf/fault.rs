//! What can be wrong with a record.

use alloc::{format, string::String, vec::Vec};
use core::fmt;

use crate::go::{MoveError, Point};

/// The most bytes in one game: 16 MiB.
pub const MAX_GAME_BYTES: usize = 16 << 20;
/// How deep variations may nest. Some servers nest one for each move.
pub const MAX_DEPTH: usize = 10_000;
/// The most points that a main line may set up or clear.
pub const MAX_SETUP: usize = 100_000;

/// A game cannot be read or replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct Error {
    pub(super) game_line: u64,
    pub(super) line: u64,
    pub(super) kind: ErrorKind,
}

impl Error {
    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The line on which the game begins.
    pub fn game_line(&self) -> u64 {
        self.game_line
    }

    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The game is longer than [`MAX_GAME_BYTES`].
    #[error("the game is longer than {} MiB", MAX_GAME_BYTES >> 20)]
    TooLong,
    /// Variations nest deeper than [`MAX_DEPTH`].
    #[error("variations are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    /// The main line sets up more than [`MAX_SETUP`] points.
    #[error("more than {MAX_SETUP} points are set up")]
    TooMuchSetup,
    /// The file ends inside a value.
    #[error("a value has no closing bracket")]
    UnclosedValue,
    /// `SZ` holds this, which is no board from 1×1 to 25×25.
    #[error("SZ[{0}] is not a board from 1x1 to 25x25")]
    BadSize(String),
    /// A move or a setup stone is this, which is no point of the board.
    #[error("{0} is not a point of the board")]
    BadPoint(String),
    /// A move is played onto a stone.
    #[error("move {number}, {point}: the point is occupied")]
    Occupied {
        /// The move's number, from 1.
        number: usize,
        /// Where it was played.
        point: Point,
    },
    /// The file is in this other format for games of Go.
    #[error("this is a {0} file, not SGF")]
    OtherFormat(&'static str),
}

/// Something is amiss in a game that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    line: u64,
    kind: WarningKind,
}

impl Warning {
    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is amiss.
    pub fn kind(&self) -> &WarningKind {
        &self.kind
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.kind)
    }
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// Properties stand where a node should have begun. One was begun for them.
    #[error("a node lacks its semicolon")]
    MissingSemicolon,
    /// The file ends, or the next game begins, before the game's last parenthesis.
    #[error("the game has no closing parenthesis, and may be cut short")]
    UnclosedGame,
    /// This text is no part of any property, and was dropped.
    #[error("stray text was dropped: {0}")]
    StrayText(String),
    /// Properties that begin with this text stand outside the game's parentheses, and were dropped.
    #[error("properties outside the game's parentheses were dropped: {0}")]
    OutsideGame(String),
    /// Some bytes are not in the encoding of this name, and became U+FFFD.
    #[error("some bytes are not valid {0}")]
    BadBytes(&'static str),
    /// This property, such as `HA[two]`, makes no sense and was not used.
    #[error("{0} was not understood")]
    BadValue(String),
    /// A move breaks the rule of ko or suicide, and was played all the same.
    #[error("move {number}, {point}: {fault}")]
    AgainstRules {
        /// The move's number, from 1.
        number: usize,
        /// Where it was played.
        point: Point,
        /// The rule that it breaks.
        fault: MoveError,
    },
    /// A variation cannot be played past this fault.
    #[error("in a variation, {0}")]
    InVariation(ErrorKind),
    /// `HA` gives this handicap, but Black has fewer stones when White first plays.
    #[error("the {0} handicap stones are missing")]
    MissingHandicap(usize),
    /// [Mending](super::Game::mend) split a node that had two moves, or a move and a setup.
    #[error("a node with two moves, or with a move and a setup, was split")]
    SplitNode,
    /// Mending joined this text to the one before it in its node.
    #[error("{0} repeats a property, and was joined to it")]
    Joined(String),
    /// Mending dropped this value, which was repeated, misplaced or misnamed.
    #[error("{0} is not valid there, and was dropped")]
    Dropped(String),
}

/// A game's first few warnings. A file of junk would otherwise give millions.
#[derive(Clone, Debug, Default)]
pub(super) struct Warnings(pub Vec<Warning>);

impl Warnings {
    pub fn add(&mut self, line: u64, kind: impl FnOnce() -> WarningKind) {
        if self.0.len() < 20 {
            self.0.push(Warning { line, kind: kind() });
        }
    }
}

/// The start of some text from a file, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(24).collect()
}

/// A property as a message shows it.
pub(super) fn quote(name: &str, raw: &str) -> String {
    format!("{}[{}]", excerpt(name), excerpt(raw))
}
