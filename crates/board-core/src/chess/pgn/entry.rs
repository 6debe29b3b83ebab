use alloc::{string::String, vec::Vec};
use core::fmt;

use super::{tags::GameResult, tree::Game};
use crate::chess::{
    fen::{FenError, FenRepair},
    legality::MoveError,
    position::Position,
};

/// The most text that one game may take: 16 MiB.
pub const MAX_GAME_BYTES: usize = 16 << 20;
/// How deep variations may nest.
pub const MAX_DEPTH: usize = 10_000;

/// One game of a file, with all that was wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(super) game: Game,
    pub(super) line: u64,
    pub(super) plies: usize,
    pub(super) position: Option<Position>,
    pub(super) error: Option<Error>,
    pub(super) warnings: Vec<Warning>,
}

impl Entry {
    /// The game, as far as it could be read.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game if it was read to its end, or else what stopped it.
    pub fn into_game(self) -> Result<Game, Error> {
        self.error.map_or(Ok(self.game), Err)
    }

    /// The line that the game starts on, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// How many plies of the main line were read.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// The position after those plies, or `None` if the game's `FEN` or `Variant` tag is invalid.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// What stopped the reading of this game.
    pub fn error(&self) -> Option<&Error> {
        self.error.as_ref()
    }

    /// What was skipped or repaired on the way.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }
}

/// What stopped the reading of a game, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct Error {
    pub(super) line: u64,
    pub(super) kind: ErrorKind,
}

impl Error {
    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What is wrong.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }
}

/// The kinds of [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// This text is an unreadable, illegal or ambiguous move.
    #[error("{0}: {1}")]
    Move(String, MoveError),
    /// The `FEN` tag gives no position.
    #[error("the FEN tag is wrong: {0}")]
    Fen(FenError),
    /// The game is longer than [`MAX_GAME_BYTES`].
    #[error("the game is longer than {} MiB", MAX_GAME_BYTES >> 20)]
    TooLong,
    /// Its variations nest deeper than [`MAX_DEPTH`].
    #[error("variations nest more than {MAX_DEPTH} deep")]
    TooDeep,
    /// The text has neither a tag nor a move.
    #[error("there is no game here")]
    NoGame,
    /// This move names its piece in another language. See [`PieceLetters`](super::PieceLetters).
    #[error("{0}: the piece letters are not English")]
    ForeignLetters(String),
    /// The `Variant` tag names this game, whose rules are not those of chess.
    #[error("{0} is a variant with other rules")]
    OtherRules(String),
}

/// Something that was skipped or repaired, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) line: u64,
    pub(super) kind: WarningKind,
}

impl Warning {
    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// What was skipped or repaired.
    pub fn kind(&self) -> &WarningKind {
        &self.kind
    }
}

/// The kinds of [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// This text is no part of PGN, and was skipped.
    Stray(String),
    /// The tag with this name is badly quoted.
    BadQuotes(String),
    /// A comment has no closing brace.
    UnclosedComment,
    /// The text is neither UTF-8 nor Latin-1, so its encoding was guessed. A file gets this once.
    Encoding,
    /// Some bytes are not valid in the file's encoding, and became U+FFFD. A game gets this once.
    BadBytes,
    /// A variation has no closing parenthesis.
    UnclosedVariation,
    /// A variation comes before any move that it could replace, and was skipped.
    MisplacedVariation,
    /// The `FEN` tag was repaired.
    Fen(FenRepair),
    /// The `Variant` tag has this value, and the game was read as standard chess.
    UnknownVariant(String),
    /// The game has too many warnings to list the rest.
    TooMany,
    /// The `Result` tag (the first value) differs from the result after the moves (the second).
    TwoResults(GameResult, GameResult),
    /// The stated result (the first value) contradicts a final mate or stalemate (the second).
    WrongResult(GameResult, GameResult),
    /// The tag with this name comes again with another value. The first counts.
    RepeatedTag(String),
    /// This move was read as a pawn's, but in Dutch `P` is the knight, and a knight could go there.
    PawnOrKnight(String),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: ", self.line)?;
        match &self.kind {
            WarningKind::Stray(text) => write!(f, "skipped {text:?}"),
            WarningKind::BadQuotes(name) => write!(f, "the tag {name} is badly quoted"),
            WarningKind::Encoding => f.write_str("some text is neither UTF-8 nor Latin-1"),
            WarningKind::BadBytes => f.write_str("some bytes could not be decoded"),
            WarningKind::UnclosedComment => f.write_str("a comment is not closed"),
            WarningKind::UnclosedVariation => f.write_str("a variation is not closed"),
            WarningKind::MisplacedVariation => f.write_str("skipped a variation before any move"),
            WarningKind::Fen(repair) => write!(f, "in the FEN tag, {repair}"),
            WarningKind::UnknownVariant(name) => write!(f, "{name:?} was read as standard chess"),
            WarningKind::TwoResults(tag, last) => {
                write!(f, "the Result tag says {tag}, but the moves end with {last}")
            }
            WarningKind::WrongResult(given, due) => {
                write!(f, "the result is {given}, but the last position makes it {due}")
            }
            WarningKind::RepeatedTag(name) => write!(f, "the tag {name} has a second value"),
            WarningKind::PawnOrKnight(text) => write!(f, "{text} was read as a pawn's move"),
            WarningKind::TooMany => f.write_str("further warnings are not listed"),
        }
    }
}
