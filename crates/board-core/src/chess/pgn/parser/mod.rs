//! Builds one game from the tokens at the start of a text.

mod header;
mod movetext;

use alloc::{string::String, vec::Vec};
use core::mem;

use super::{
    entry::{Entry, Error, ErrorKind, Warning, WarningKind},
    letters::PieceLetters,
    lexer::{LONGEST_WORD, Lexer, count_lines},
    tags::GameResult,
    tree::{Game, NodeId, Notes},
    words::{Token, decode},
};
use crate::chess::position::Position;

const MAX_WARNINGS: usize = 100;
/// How much of a faulty word a message quotes.
const EXCERPT_BYTES: usize = 40;

pub(super) struct Parsed {
    /// `None` if the text was blank.
    pub entry: Option<Entry>,
    /// How much of the text the game took.
    pub length: usize,
    /// Whether the text may have been cut short, so that more of it could change the reading.
    pub wants_more: bool,
}

/// Reads the first game of `text`, which starts on line `first_line` of its file.
pub(super) fn parse(text: &str, first_line: u64, pieces: Option<&PieceLetters>) -> Parsed {
    let mut parser = Parser::new(text, first_line, pieces);
    let first = parser.header();
    let is_blank = matches!(first, Token::End) && parser.is_blank();
    let length = match parser.movetext(first) {
        Token::Result(result) => parser.trailer(result),
        _ => {
            parser.check_ending();
            parser.lexer.start
        }
    };
    let wants_more = parser.lexer.starved || parser.lexer.end + LONGEST_WORD >= text.len();
    Parsed { entry: (!is_blank).then(|| parser.finish()), length, wants_more }
}

/// The line of play that is being read.
#[derive(Clone, Copy)]
struct Line {
    node: NodeId,
    position: Position,
    /// Where the last move was played from, which is where a variation of it starts.
    /// Before any move it is where the line itself starts.
    fork: (NodeId, Position),
    plies: usize,
}

impl Line {
    fn new((node, position): (NodeId, Position)) -> Self {
        Self { node, position, fork: (node, position), plies: 0 }
    }
}

struct Parser<'a> {
    source: &'a str,
    text: &'a [u8],
    first_line: u64,
    lexer: Lexer<'a>,
    entry: Entry,
    line: Line,
    /// The lines that the open variations branch from, the main line first.
    outer: Vec<Line>,
    /// How many parentheses are open in text that is being passed over.
    skipped_depth: usize,
    /// What a variation says before its first move.
    preface: Option<Notes>,
    /// A bit for each tag so far, by a hash of its name.
    tags_seen: u128,
}

impl<'a> Parser<'a> {
    fn new(source: &'a str, first_line: u64, pieces: Option<&'a PieceLetters>) -> Self {
        let text = source.as_bytes();
        let game = Game::blank();
        let line = Line::new((NodeId::ROOT, game.start));
        let position = Some(game.start);
        let entry = Entry { game, line: 0, plies: 0, position, error: None, warnings: Vec::new() };
        let lexer = Lexer::new(text, pieces);
        Self {
            source,
            text,
            first_line,
            lexer,
            entry,
            line,
            outer: Vec::new(),
            skipped_depth: 0,
            preface: None,
            tags_seen: 0,
        }
    }

    /// A name, a value or a comment that the lexer cut from the text. It is UTF-8 already.
    #[inline]
    fn text_of(&self, bytes: &[u8]) -> &'a str {
        let start = bytes.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        self.source.get(start..).and_then(|rest| rest.get(..bytes.len())).unwrap_or_default()
    }

    fn has_tags(&self) -> bool {
        self.entry.game.tags().next().is_some()
    }

    fn is_blank(&self) -> bool {
        let has_comments = self.entry.game.root().comments().next().is_some();
        !self.has_tags() && !has_comments && self.entry.warnings.is_empty()
    }

    /// Whether a token outside any game is more than a title or a footer.
    fn starts_game(&self, token: Token) -> bool {
        match token {
            Token::Number if self.text.get(self.lexer.end) == Some(&b'.') => true,
            Token::Number => self.lexer.is_before_move(),
            Token::Nag(_) => self.lexer.token_text().starts_with(b"$"),
            Token::Tag { .. } | Token::Move(_) | Token::Result(_) | Token::End => true,
            _ => false,
        }
    }

    /// Warns if the game ends in a mate or a stalemate that its result denies.
    fn check_ending(&mut self) {
        let (given, position) = (self.entry.game.result, &self.line.position);
        let is_whole = self.entry.error.is_none() && self.outer.is_empty();
        if is_whole && given != GameResult::Unknown && position.legal_moves().is_empty() {
            let due = position.ending().map(GameResult::from).filter(|&due| due != given);
            due.into_iter().for_each(|due| self.warn(|_| WarningKind::WrongResult(given, due)));
        }
    }

    fn starts_variation(&self) -> bool {
        self.line.plies == 0 && !self.outer.is_empty()
    }

    fn close_variation(&mut self) {
        let Some(outer) = self.outer.pop() else { return self.stray() };
        self.line = outer;
        // What a variation with no moves says is about the move before it.
        if let Some(mut preface) = self.preface.take() {
            let notes = self.entry.game.notes_mut(outer.node);
            notes.comments.append(&mut preface.comments_before);
            notes.nags.append(&mut preface.nags);
        }
    }

    fn comment(&mut self, text: &[u8], closed: bool) {
        if !closed {
            self.warn(|_| WarningKind::UnclosedComment);
        }
        let mut text = String::from(self.text_of(text.trim_ascii()));
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n");
        }
        if self.starts_variation() {
            self.preface.get_or_insert_default().comments_before.push(text);
        } else {
            self.entry.game.notes_mut(self.line.node).comments.push(text);
        }
    }

    /// Takes what follows the result and belongs to no other game. Returns where the next starts.
    fn trailer(&mut self, result: GameResult) -> usize {
        let tagged = mem::replace(&mut self.entry.game.result, result);
        if tagged != result && tagged != GameResult::Unknown {
            self.warn(|_| WarningKind::TwoResults(tagged, result));
        }
        self.check_ending();
        // Comments on later lines are this game's too, unless moves follow them.
        let (mut comments, mut comments_at) = (Vec::new(), None);
        let mut on_same_line = true;
        loop {
            let token = self.next_token();
            on_same_line = on_same_line && self.lexer.breaks_before() == 0;
            match token {
                Token::Comment { text, closed } if on_same_line => self.comment(text, closed),
                Token::Comment { text, closed } => {
                    comments_at.get_or_insert(self.lexer.start);
                    comments.push((text, closed));
                }
                Token::Tag { .. } | Token::End => {
                    comments.into_iter().for_each(|(text, closed)| self.comment(text, closed));
                    return self.lexer.start;
                }
                Token::Result(_) if on_same_line => self.stray(),
                Token::Stray => self.stray(),
                _ if self.starts_game(token) => return comments_at.unwrap_or(self.lexer.start),
                _ => self.stray_line(),
            }
        }
    }

    fn finish(mut self) -> Entry {
        if !self.outer.is_empty() || self.skipped_depth > 0 && self.entry.error.is_none() {
            self.warn(|_| WarningKind::UnclosedVariation);
        }
        while !self.outer.is_empty() {
            self.close_variation();
        }
        let position = self.entry.position.and(Some(self.line.position));
        Entry { plies: self.line.plies, position, ..self.entry }
    }

    /// The one copy of the lexer for everything but the moves.
    #[inline(never)]
    fn next_token(&mut self) -> Token<'a> {
        self.lexer.next()
    }

    /// Stops reading: the game keeps what came before, and the rest of it is passed over.
    fn fail(&mut self, at: usize, kind: ErrorKind) {
        self.entry.error = Some(Error { line: self.line_at(at), kind });
        self.skipped_depth = self.outer.len();
        while !self.outer.is_empty() {
            self.close_variation();
        }
    }

    fn stray(&mut self) {
        self.warn(|parser| WarningKind::Stray(parser.excerpt()));
    }

    fn stray_line(&mut self) {
        self.lexer.take_line();
        self.stray();
    }

    fn warn(&mut self, kind: impl FnOnce(&Self) -> WarningKind) {
        self.warn_at(self.lexer.start, kind);
    }

    fn warn_at(&mut self, at: usize, kind: impl FnOnce(&Self) -> WarningKind) {
        let kind = match self.entry.warnings.len() {
            ..MAX_WARNINGS => kind(self),
            MAX_WARNINGS => WarningKind::TooMany,
            _ => return,
        };
        self.entry.warnings.push(Warning { line: self.line_at(at), kind });
    }

    fn line_at(&self, at: usize) -> u64 {
        self.first_line + count_lines(&self.text[..at]) as u64
    }

    fn excerpt(&self) -> String {
        let text = self.lexer.token_text();
        let text = decode(&text[..text.len().min(4 * EXCERPT_BYTES)]);
        text[..text.floor_char_boundary(EXCERPT_BYTES)].into()
    }
}
