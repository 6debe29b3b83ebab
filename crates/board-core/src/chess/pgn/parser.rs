//! Builds one game from the tokens at the start of a text.

use alloc::{borrow::Cow, string::String, vec::Vec};
use core::mem;

use super::{
    entry::{Entry, Error, ErrorKind, MAX_DEPTH, Warning, WarningKind},
    letters::{PieceLetters, is_foreign_move},
    lexer::{LONGEST_WORD, Lexer, count_lines, ends_game},
    plain::{self, PlainMove},
    tags::GameResult,
    tree::{Game, NodeId, Notes},
    variant::{self, Named},
    words::{Token, decode},
};
use crate::chess::{
    cpu::with_bit_instructions,
    legality::MoveError,
    moves::Move,
    position::{Position, Variant},
};

const MAX_WARNINGS: usize = 100;
/// How many of the first tags a later one is compared with. Real games have far fewer.
const COMPARED_TAGS: usize = 64;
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

    /// Reads the tags, and returns the token after them.
    fn header(&mut self) -> Token<'a> {
        let (mut first_name, mut first_at) = (None, None);
        let (mut fen, mut variant) = (None, None);
        let after = loop {
            match self.next_token() {
                // A game with no moves ends where the next one's tags start over.
                token @ Token::Tag { name, .. } if first_name == Some(name) => break token,
                token @ Token::Tag { name: b"Event", .. }
                    if first_name.is_some() && self.follows_result() =>
                {
                    break token;
                }
                Token::Tag { name, value, well_quoted } => {
                    first_name.get_or_insert(name);
                    first_at.get_or_insert(self.lexer.start);
                    let (name, value) = (self.text_of(name), unescape(self.text_of(value).into()));
                    self.check_repetition(name, &value);
                    self.entry.game.tags.push(name, &value);
                    if !well_quoted {
                        self.warn(|_| WarningKind::BadQuotes(name.into()));
                    }
                    if name.eq_ignore_ascii_case("FEN") {
                        fen.get_or_insert((value, self.lexer.start));
                    } else if name.eq_ignore_ascii_case("Variant") && variant.is_none() {
                        variant = Some(self.variant(&value));
                    }
                }
                Token::Comment { text, closed } => self.comment(text, closed),
                Token::Stray => self.stray(),
                token if first_name.is_none() && !self.starts_game(token) => self.stray_line(),
                token => break token,
            }
        };
        self.entry.line = self.line_at(first_at.unwrap_or(self.lexer.start));
        if first_name.is_none() && matches!(after, Token::End) {
            self.fail(0, ErrorKind::NoGame);
        }
        self.set_up(fen.filter(|(fen, _)| !fen.trim().is_empty()), variant.unwrap_or_default());
        after
    }

    /// Whether a batch could end before the last token.
    fn follows_result(&self) -> bool {
        let before = self.source.get(..self.lexer.start).and_then(|it| it.strip_suffix('\n'));
        before.is_some_and(ends_game)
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

    /// Warns of a second value for a tag.
    #[inline]
    fn check_repetition(&mut self, name: &str, value: &str) {
        let letter = |byte: Option<u8>| usize::from(byte.unwrap_or(0) | 0x20);
        let hash =
            7 * letter(name.bytes().next()) + letter(name.bytes().next_back()) + 29 * name.len();
        let bit = 1 << (hash % u128::BITS as usize);
        if self.tags_seen & bit != 0 {
            let is_same = |(known, _): &(&str, &str)| known.eq_ignore_ascii_case(name);
            let first = self.entry.game.tags().take(COMPARED_TAGS).find(is_same);
            if first.is_some_and(|(_, first)| first != value) {
                self.warn(|_| WarningKind::RepeatedTag(name.into()));
            }
        }
        self.tags_seen |= bit;
    }

    fn variant(&mut self, name: &str) -> Variant {
        match variant::read(name) {
            Named::Known(variant) => return variant,
            Named::Unknown => self.warn(|_| WarningKind::UnknownVariant(name.into())),
            Named::OtherRules => {
                self.entry.position = None;
                self.fail(self.lexer.start, ErrorKind::OtherRules(name.into()));
            }
        }
        Variant::Standard
    }

    fn set_up(&mut self, fen: Option<(Cow<str>, usize)>, variant: Variant) {
        self.line.position.variant = variant;
        if let Some((fen, at)) = fen.filter(|_| self.entry.error.is_none()) {
            match Position::from_fen(&fen, variant) {
                Ok((start, repairs)) => {
                    self.line.position = start;
                    repairs
                        .into_iter()
                        .for_each(|repair| self.warn_at(at, |_| WarningKind::Fen(repair)));
                }
                Err(error) => {
                    self.entry.position = None;
                    self.fail(at, ErrorKind::Fen(error));
                }
            }
        }
        self.entry.game.start = self.line.position;
        let result = self.entry.game.tag("Result").and_then(GameResult::of_tag);
        self.entry.game.result = result.unwrap_or_default();
    }

    /// Reads the moves, and returns the token that ends them.
    fn movetext(&mut self, mut token: Token<'a>) -> Token<'a> {
        let has_tags = self.has_tags();
        // A forfeit's `0-0` and `+/-` look like a move and a judgement.
        let result_tag = self.entry.game.tag("Result");
        let forfeit: Option<String> =
            result_tag.filter(|tag| GameResult::of_forfeit(tag).is_some()).map(Into::into);
        if !matches!(token, Token::Number)
            && self.line.position == Position::default()
            && let Some(result) = self.lexer.forfeit(|_| true)
        {
            return Token::Result(result);
        }
        with_bit_instructions(
            #[inline(always)]
            || loop {
                if let Some(forfeit) = &forfeit
                    && let Some(result) = self.lexer.forfeit(|word| word == forfeit)
                {
                    break Token::Result(result);
                }
                let is_reading = self.skipped_depth == 0 && self.entry.error.is_none();
                match token {
                    Token::Move(notation) if is_reading => {
                        match notation.resolve(&self.line.position) {
                            Ok(mv) => {
                                if self.text[self.lexer.start] == b'P' {
                                    self.check_pawn_letter();
                                }
                                self.advance(Some(mv)).make(mv);
                                if self.lexer.pieces.is_none() {
                                    self.plain_moves();
                                }
                            }
                            Err(error) => self.refuse(error),
                        }
                    }
                    Token::Number if has_tags || !self.restarts_numbering() => {}
                    Token::Number | Token::Tag { .. } | Token::End => break token,
                    Token::Result(_) if self.outer.is_empty() && self.skipped_depth == 0 => {
                        break token;
                    }
                    _ if is_reading => self.annotate(token),
                    _ => self.pass_over(token),
                }
                token = self.lexer.next();
            },
        )
    }

    /// Plays on for as long as the moves are plainly written.
    #[inline(always)]
    fn plain_moves(&mut self) {
        let mut next = plain::read(&self.text[self.lexer.end..]);
        while let Some(PlainMove { role, origins, to, length }) = next
            && let Some(mv) = self.line.position.plain_move(role, origins, to)
        {
            self.lexer.end += length;
            next = plain::read(&self.text[self.lexer.end..]);
            // No variation can start between two moves.
            if next.is_none() {
                self.line.fork = (self.line.node, self.line.position);
            }
            self.line.node = self.entry.game.link(self.line.node, Some(mv));
            self.line.plies += 1;
            self.line.position.make_with(role.of(self.line.position.turn()), mv);
        }
    }

    #[cold]
    fn check_pawn_letter(&mut self) {
        let as_knight = self.excerpt().replacen('P', "N", 1);
        if self.lexer.pieces.is_none() && self.line.position.parse_san(&as_knight).is_ok() {
            self.warn(|parser| WarningKind::PawnOrKnight(parser.excerpt()));
        }
    }

    /// Whether this is the `1.` of another game, in a list that has neither tags nor results.
    fn restarts_numbering(&self) -> bool {
        self.line.plies > 1
            && self.outer.is_empty()
            && self.lexer.token_text() == b"1"
            && self.lexer.breaks_before() > 0
    }

    /// Adds a move to the line, and returns the position for the caller to play it in.
    #[inline(always)]
    fn advance(&mut self, mv: Option<Move>) -> &mut Position {
        self.line.fork.0 = self.line.node;
        self.line.fork.1 = self.line.position;
        self.line.node = self.entry.game.link(self.line.node, mv);
        self.line.plies += 1;
        if self.preface.is_some() {
            *self.entry.game.notes_mut(self.line.node) = self.preface.take().unwrap_or_default();
        }
        &mut self.line.position
    }

    /// Takes any token of movetext that is not an ordinary move.
    #[inline(never)]
    fn annotate(&mut self, token: Token) {
        match token {
            Token::NullMove => match self.line.position.after_pass() {
                Some(next) => *self.advance(None) = next,
                None => self.refuse(MoveError::StillInCheck),
            },
            Token::Comment { text, closed } => self.comment(text, closed),
            Token::Nag(nag) if self.starts_variation() => {
                self.preface.get_or_insert_default().nags.push(nag);
            }
            Token::Nag(nag) => self.entry.game.add_nag(self.line.node, nag),
            Token::Open => self.open_variation(),
            Token::Close => self.close_variation(),
            Token::Unreadable => {
                self.refuse(MoveError::Unreadable);
                self.blame_letters();
            }
            Token::Redundant => {}
            _ => self.stray(),
        }
    }

    /// After an error, and in a variation that belongs nowhere, only the parentheses matter.
    fn pass_over(&mut self, token: Token) {
        match token {
            Token::Open => self.skipped_depth += 1,
            Token::Close => self.skipped_depth = self.skipped_depth.saturating_sub(1),
            Token::Unreadable => self.blame_letters(),
            _ => {}
        }
    }

    /// A foreign letter explains an earlier refusal too: in French `R` is the king.
    #[cold]
    fn blame_letters(&mut self) {
        let is_refused = matches!(self.entry.error, Some(Error { kind: ErrorKind::Move(..), .. }));
        if is_refused && self.lexer.pieces.is_none() && is_foreign_move(&self.excerpt()) {
            let kind = ErrorKind::ForeignLetters(self.excerpt());
            self.entry.error = Some(Error { line: self.line_at(self.lexer.start), kind });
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

    fn open_variation(&mut self) {
        if self.outer.len() == MAX_DEPTH {
            self.fail(self.lexer.start, ErrorKind::TooDeep);
        } else if self.line.plies == 0 && self.outer.is_empty() {
            self.warn(|_| WarningKind::MisplacedVariation);
            self.skipped_depth = 1;
        } else {
            let variation = Line::new(self.line.fork);
            self.outer.push(mem::replace(&mut self.line, variation));
        }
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

    #[cold]
    fn refuse(&mut self, error: MoveError) {
        self.fail(self.lexer.start, ErrorKind::Move(self.excerpt(), error));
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

/// Undoes `\"` and `\\`. Any other backslash stands for itself.
#[inline]
fn unescape(value: Cow<str>) -> Cow<str> {
    if !value.bytes().any(|byte| byte == b'\\') {
        return value;
    }
    let pieces: Vec<String> =
        value.split("\\\\").map(|piece| piece.replace("\\\"", "\"")).collect();
    pieces.join("\\").into()
}
