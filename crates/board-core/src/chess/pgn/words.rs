//! The tokens of PGN, and the meaning of the words and marks in movetext.

use alloc::{borrow::Cow, string::String};

use super::{letters::PieceLetters, tags::GameResult};
use crate::chess::san::{Notation, respell};

#[derive(Clone, Copy, Debug)]
pub(super) enum Token<'a> {
    /// The value still has its escapes.
    Tag {
        name: &'a [u8],
        value: &'a [u8],
        well_quoted: bool,
    },
    Comment {
        text: &'a [u8],
        closed: bool,
    },
    Number,
    Move(Notation),
    NullMove,
    Nag(u8),
    Open,
    Close,
    Result(GameResult),
    /// Says nothing new, like `e.p.` after a capture.
    Redundant,
    /// Punctuation, or bytes that are no text.
    Stray,
    /// A word that would have to be a move, and is none.
    Unreadable,
    End,
}

/// The bytes are UTF-8, unless a character was cut.
#[inline]
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from)
}

/// A word that is not a plainly written move.
pub(super) fn unusual(word: &[u8], pieces: Option<&PieceLetters>) -> Option<Token<'static>> {
    if let Some(result) = GameResult::parse(word) {
        return Some(Token::Result(result));
    }
    let text = decode(word);
    if let Some(nag) = glyph(&text) {
        return Some(Token::Nag(nag));
    }
    let text = match pieces {
        Some(pieces) => pieces.to_english(&text)?.into(),
        None => text,
    };
    let plain = respell(&text.replace('½', "1/2"));
    match &*plain {
        "--" | "Z0" | "0000" | "@@@@" => Some(Token::NullMove),
        "" if text.starts_with("ep") => Some(Token::Redundant),
        _ => GameResult::parse(plain.as_bytes())
            .map(Token::Result)
            .or_else(|| Notation::parse(plain.as_bytes()).map(Token::Move)),
    }
}

/// The numeric annotation glyph that a printed mark stands for.
pub(super) fn glyph(mark: &str) -> Option<u8> {
    Some(match mark {
        "!" => 1,
        "?" => 2,
        "!!" | "‼" => 3,
        "??" | "⁇" => 4,
        "!?" | "⁉" => 5,
        "?!" | "⁈" => 6,
        "□" => 7,
        "=" => 10,
        "∞" | "~" => 13,
        "+=" | "+/=" | "⩲" => 14,
        "=+" | "=/+" | "⩱" => 15,
        "+/-" | "±" => 16,
        "-/+" | "∓" => 17,
        "+-" | "+−" => 18,
        "-+" | "−+" => 19,
        "N" | "TN" => 146,
        _ => return None,
    })
}
