//! The tags of a game, and the position that they set up.

use alloc::{borrow::Cow, string::String, vec::Vec};

use super::Parser;
use crate::chess::{
    pgn::{
        entry::{ErrorKind, WarningKind},
        lexer::ends_game,
        plain_tag,
        tags::GameResult,
        variant::{self, Named},
        words::Token,
    },
    position::{Position, Variant},
};

/// How many of a game's first tags are searched for a repeated name. Real games have far fewer.
const COMPARED_TAGS: usize = 64;

impl<'a> Parser<'a> {
    /// Reads the tags, and returns the token after them.
    pub(super) fn header(&mut self) -> Token<'a> {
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
                    self.plain_tags();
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
        self.set_up(fen.filter(|(fen, _)| !fen.trim().is_empty()), variant.flatten());
        after
    }

    /// A fast path that reads tags while they are well formed, not repeated, and not `Event`, `FEN`
    /// or `Variant`.
    fn plain_tags(&mut self) {
        let special = bit_of(b"Event") | bit_of(b"FEN") | bit_of(b"Variant");
        self.lexer.end += self.entry.game.tags.push_lines(&self.source[self.lexer.end..], |line| {
            let (tag, length) = plain_tag::read(line)?;
            let bit = bit_of(&line[tag.name.clone()]);
            ((self.tags_seen | special) & bit == 0).then(|| {
                self.tags_seen |= bit;
                (tag, length)
            })
        });
    }

    /// Whether the line before the last token ends a game, so that a batch could be split there.
    fn follows_result(&self) -> bool {
        let before = self.source.get(..self.lexer.start).and_then(|it| it.strip_suffix('\n'));
        before.is_some_and(ends_game)
    }

    /// Warns of a second value for a tag.
    #[inline]
    fn check_repetition(&mut self, name: &str, value: &str) {
        let bit = bit_of(name.as_bytes());
        if self.tags_seen & bit != 0 {
            let is_same = |(known, _): &(&str, &str)| known.eq_ignore_ascii_case(name);
            let first = self.entry.game.tags().take(COMPARED_TAGS).find(is_same);
            if first.is_some_and(|(_, first)| first != value) {
                self.warn(|_| WarningKind::RepeatedTag(name.into()));
            }
        }
        self.tags_seen |= bit;
    }

    /// The variant that a `Variant` tag makes certain.
    fn variant(&mut self, name: &str) -> Option<Variant> {
        match variant::read(name) {
            Named::Known(variant) => return Some(variant),
            Named::Unstated => {}
            Named::Unknown => self.warn(|_| WarningKind::UnknownVariant(name.into())),
            Named::OtherRules => {
                self.entry.position = None;
                self.fail(self.lexer.start, ErrorKind::OtherRules(name.into()));
            }
        }
        None
    }

    fn set_up(&mut self, fen: Option<(Cow<str>, usize)>, variant: Option<Variant>) {
        self.line.position.variant = variant.unwrap_or_default();
        if let Some((fen, at)) = fen.filter(|_| self.entry.error.is_none()) {
            match Position::read_fen(&fen, variant) {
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
}

/// Hashes a tag's name, in any case, to one bit. The thirty commonest names get different bits.
#[inline]
fn bit_of(name: &[u8]) -> u128 {
    let letter = |byte: Option<&u8>| usize::from(byte.unwrap_or(&0) | 0x20);
    let mut last = name.iter().rev().map(Some).map(letter);
    let (last, second_last) = (last.next().unwrap_or(0), last.next().unwrap_or(0));
    let hash = 2 * (letter(name.first()) + second_last) + last + 8 * name.len();
    1 << (hash % u128::BITS as usize)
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
