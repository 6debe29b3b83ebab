//! The moves of a game, with their variations and annotations.

use alloc::string::String;
use core::mem;

use super::{Line, Parser};
use crate::chess::{
    cpu::with_bit_instructions,
    legality::MoveError,
    moves::Move,
    pgn::{
        entry::{Error, ErrorKind, MAX_DEPTH, WarningKind},
        letters::is_foreign_move,
        plain_move::{self, PlainMove},
        tags::GameResult,
        words::Token,
    },
    piece::Color,
    position::Position,
};

impl<'a> Parser<'a> {
    /// Reads the moves, and returns the token that ends them.
    pub(super) fn movetext(&mut self, mut token: Token<'a>) -> Token<'a> {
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
        let mut next = plain_move::read(&self.text[self.lexer.end..]);
        // A copy for each side, in which the colour is a constant.
        if self.line.position.turn() == Color::White || self.plain_move(Color::Black, &mut next) {
            while self.plain_move(Color::White, &mut next)
                && self.plain_move(Color::Black, &mut next)
            {}
        }
    }

    /// Plays the `next` move if it can, and reads the one after it.
    #[inline(always)]
    fn plain_move(&mut self, us: Color, next: &mut Option<PlainMove>) -> bool {
        let Some(plain) = *next else { return false };
        let Some(from) = plain.origin(us, &self.line.position) else { return false };
        self.lexer.end += plain.length;
        *next = plain_move::read(&self.text[self.lexer.end..]);
        // No variation can start between two moves.
        if next.is_none() {
            self.line.fork = (self.line.node, self.line.position);
        }
        let mv = Move::new(from, plain.to);
        self.line.node = self.entry.game.link_to_last(mv);
        self.line.plies += 1;
        self.line.position.make_plain(plain.role.of(us), from, plain.to);
        true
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

    #[cold]
    fn refuse(&mut self, error: MoveError) {
        self.fail(self.lexer.start, ErrorKind::Move(self.excerpt(), error));
    }
}
