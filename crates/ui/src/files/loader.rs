//! Reads the games of a file, one at a time. The caller opens the file.

use std::{
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use arena::Record;
use board_core::{
    chess::{LineSelection, pgn::PieceLetters},
    go::{Komi, RuleSet},
    text::{Decoding, Encoding, TextReader},
};
use common::{Game, GameTree, Problem, ProblemError, Selection};

use super::{choosing, compressed::Source, io_error::cannot_read, records};
use crate::{
    say,
    text::{Prefs, style},
};

/// How much of a file is looked at to tell its format.
const PEEK_BYTES: usize = 1 << 16;

/// The format in which other programs keep a game, such as PGN.
pub struct Format<G: Game> {
    /// The file name extension, in lower case.
    pub extension: &'static str,
    /// The messages that name the sides, by seat, for a file that names no players.
    pub sides: [&'static str; 2],
    /// Whether a game meets the user's conditions on its moves, such as `--opening`.
    pub has_moves: fn(&ReadOptions, &GameTree<G>) -> bool,
    pub read: fn(OpenFile) -> Games<Entry<G>>,
    /// Extracts the problems to solve from one game of a file.
    pub problems: fn(&GameTree<G>) -> Problems<G>,
    /// The code and the name of a game's opening, if it has one.
    pub opening: fn(&Prefs, &GameTree<G>) -> Option<[String; 2]>,
    /// The positions of the lessons, in this format.
    pub lessons: &'static str,
}

pub type Problems<G> = Vec<Result<Problem<G>, ProblemError>>;

/// A file to be read.
pub struct OpenFile {
    pub name: FileName,
    /// The contents, which are no longer compressed.
    pub bytes: Source,
    pub options: ReadOptions,
}

/// The user's options for reading a file. Each format ignores those that do not apply to it.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub decoding: Decoding,
    /// Which games are wanted.
    pub selection: Selection,
    /// Which games of chess are wanted, by their moves.
    pub lines: LineSelection,
    /// The piece letters of a PGN that is not in English.
    pub pieces: Option<PieceLetters>,
    /// The rules and the komi that replace those of each SGF game.
    pub rules: Option<RuleSet>,
    pub komi: Option<Komi>,
    /// Whether the games will be scored. If so, missing rules or komi get a warning.
    pub is_scored: bool,
    /// Whether the games are problems. If so, the operations of EPD are used, and get no warning.
    pub has_problems: bool,
    /// Whether the work may be shared among rayon's threads.
    pub is_parallel: bool,
}

/// A file's path, with the preferences needed to write messages about the file.
#[derive(Clone, Debug)]
pub struct FileName {
    pub prefs: Prefs,
    pub path: Arc<Path>,
}

/// The games and warnings of a file, in order. An error ends the iterator.
pub type Games<T> = Box<dyn Iterator<Item = Result<Found<T>, FileError>> + Send>;

pub enum Found<T> {
    /// A game, with its number in the file from 1.
    Game(u64, T),
    /// A warning that belongs to no one game, such as that the encoding was guessed.
    Warning(String),
}

/// Why the rest of a file cannot be read.
#[derive(Debug)]
pub enum FileError {
    Io(io::Error),
    /// The contents are invalid. The message names the file.
    Refused(String),
}

/// One game of a file, or what is wrong with it. Each message names the file and the line.
pub struct Entry<G: Game> {
    pub game: Result<RecordedGame<G>, String>,
    pub warnings: Vec<String>,
}

/// A game that was read.
#[derive(Debug)]
pub struct RecordedGame<G: Game> {
    pub tree: GameTree<G>,
    /// The Parlor record that the tree was made from, if any. It adds the clocks and any forfeit.
    pub record: Option<Record<G>>,
    pub file: FileName,
    /// The line on which the game begins.
    pub line: u64,
}

/// Reads a file's games: as a Parlor record if it is one or `format` is `None`, else by `format`.
pub fn load<G: Game>(mut file: OpenFile, format: Option<Format<G>>) -> Games<Entry<G>> {
    let start = file.peek();
    let has_moves = format.as_ref().map_or((|_, _| true) as fn(&_, &_) -> _, |it| it.has_moves);
    if let Some(format) = format.filter(|_| !records::is_record(&file.name.path, &start)) {
        return (format.read)(file);
    }
    let found = records::read(&file.name, records::decoded(file.bytes)).map(|(record, warning)| {
        let (tree, record) = (GameTree::from(&record), Some(record));
        let game = Ok(RecordedGame { tree, record, file: file.name.clone(), line: 1 });
        Found::Game(1, Entry { game, warnings: warning.into_iter().collect() })
    });
    choosing::chosen_trees(file.name, file.options, has_moves, Box::new([found].into_iter()))
}

/// The first game of a file, for play to continue from. `warnings` may grow even on failure.
pub fn first<G: Game>(
    mut games: Games<Entry<G>>,
    warnings: &mut Vec<String>,
) -> Result<RecordedGame<G>, FileError> {
    let game = loop {
        // Every reader yields an error if it finds no game, so `next` is never `None` here.
        match games.next().ok_or(FileError::Io(io::ErrorKind::UnexpectedEof.into()))?? {
            Found::Warning(warning) => warnings.push(warning),
            Found::Game(_, entry) => {
                warnings.extend(entry.warnings);
                break entry.game.map_err(FileError::Refused)?;
            }
        }
    };
    if games.any(|found| matches!(found, Ok(Found::Game(..)))) {
        warnings.push(say!(game.file.prefs, "first-game-only", file = game.file.path.display()));
    }
    Ok(game)
}

impl ReadOptions {
    /// Whether only some of the games are wanted.
    pub fn chooses(&self) -> bool {
        self.selection != Selection::default() || !self.lines.keeps_all()
    }
}

impl OpenFile {
    pub fn new(prefs: &Prefs, path: &Path, bytes: Source, options: ReadOptions) -> Self {
        Self { name: FileName::new(prefs, path), bytes, options }
    }

    /// Returns the start of the file without consuming it.
    pub fn peek(&mut self) -> Vec<u8> {
        let mut start = Vec::new();
        let read = (&mut self.bytes).take(PEEK_BYTES as u64).read_to_end(&mut start);
        let rest: Source = match read {
            Ok(_) => std::mem::replace(&mut self.bytes, Box::new(io::empty())),
            // Return the error after the bytes that were read, so that earlier games still load.
            Err(error) => Box::new(io::BufReader::new(Failed(Some(error)))),
        };
        self.bytes = Box::new(io::Cursor::new(start.clone()).chain(rest));
        start
    }
}

/// A reader that returns a saved error once, and is then empty.
struct Failed(Option<io::Error>);

impl Read for Failed {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

impl FileName {
    pub fn new(prefs: &Prefs, path: &Path) -> Self {
        Self { prefs: prefs.clone(), path: path.into() }
    }

    /// A message about the whole file.
    pub fn message(&self, cause: String) -> String {
        style::clean(&say!(self.prefs, "in-file", file = self.path.display(), cause))
    }

    /// A message about one line of the file.
    pub fn at_line(&self, line: u64, cause: String) -> String {
        let file = self.path.display();
        style::clean(&say!(self.prefs, "at-line", file, line, cause))
    }

    /// The warning that the file's encoding had to be guessed.
    pub fn guessed(&self, encoding: Encoding) -> String {
        say!(self.prefs, "encoding-guessed", file = self.path.display(), encoding)
    }

    /// The warnings for the text that has been read: of a guessed encoding, and of bad bytes.
    pub fn decoding_warnings(
        &self,
        text: &TextReader<Source>,
    ) -> impl Iterator<Item = String> + use<> {
        let bad_bytes = |line| self.at_line(line, say!(self.prefs, "encoding-bad-bytes"));
        text.guessed().map(|it| self.guessed(it)).into_iter().chain(text.bad_line().map(bad_bytes))
    }
}

impl FileError {
    pub fn message(self, file: &FileName) -> String {
        match self {
            Self::Io(error) => cannot_read(&file.prefs, &file.path, &error),
            Self::Refused(message) => message,
        }
    }
}

impl<T> Found<T> {
    pub fn map<U>(self, convert: impl FnOnce(u64, T) -> U) -> Found<U> {
        match self {
            Self::Game(number, game) => Found::Game(number, convert(number, game)),
            Self::Warning(warning) => Found::Warning(warning),
        }
    }
}

impl<G: Game> RecordedGame<G> {
    /// A game read from PGN, SGF or the like, which begins at `line` of the file.
    pub fn new(tree: GameTree<G>, file: &FileName, line: u64) -> Self {
        Self { tree, record: None, file: file.clone(), line }
    }
}
