use alloc::{string::String, vec::Vec};
use core::str::FromStr;

use crate::chess::{piece::Role, san::Notation};

const ROLES: [Role; 5] = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// What another language writes for the king, queen, rook, bishop and knight, in that order.
///
/// German is `KDTLS`, French `RDTFC` and Spanish `RDTAC`. Where a piece has two letters, commas
/// part them: `Кр,Ф,Л,С,К`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PieceLetters([String; 5]);

/// The text does not name five pieces.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected five different letters for king, queen, rook, bishop and knight, such as KDTLS")]
#[non_exhaustive]
pub struct ParsePieceLettersError;

impl FromStr for PieceLetters {
    type Err = ParsePieceLettersError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names: Vec<String> = match text.contains(',') {
            true => text.split(',').map(|name| name.trim().into()).collect(),
            false => text.trim().chars().map(|letter| letter.to_uppercase().collect()).collect(),
        };
        let names: [String; 5] = names.try_into().map_err(|_| ParsePieceLettersError)?;
        // A small letter would be taken for a file.
        let is_sound = |(at, name): (usize, &String)| {
            name.starts_with(|first: char| first.is_alphabetic() && !first.is_ascii_lowercase())
                && !names[..at].contains(name)
        };
        names.iter().enumerate().all(is_sound).then_some(Self(names)).ok_or(ParsePieceLettersError)
    }
}

impl PieceLetters {
    /// The word with English letters, or `None` if it has a letter that is not one of these.
    pub(super) fn to_english(&self, mut word: &str) -> Option<String> {
        let mut english = String::new();
        while let Some(first) = word.chars().next() {
            let known = self.0.iter().zip(ROLES).filter(|(name, _)| word.starts_with(*name));
            let (length, letter) = match known.max_by_key(|(name, _)| name.len()) {
                Some((name, role)) => (name.len(), role.letter()),
                None if first.is_ascii_uppercase() && Role::from_letter(first).is_some() => {
                    return None;
                }
                None => (first.len_utf8(), first),
            };
            english.push(letter);
            word = &word[length..];
        }
        Some(english)
    }
}

/// Whether an unreadable word would be a move with an English letter for its piece.
pub(super) fn is_foreign_move(word: &str) -> bool {
    let is_letter = |c: char| c.is_alphabetic() && (c.is_ascii_uppercase() || !c.is_ascii());
    let is_move = |parts: [&str; 2]| Notation::parse(parts.concat().as_bytes()).is_some();
    let (after, before) = (word.trim_start_matches(is_letter), word.trim_end_matches(is_letter));
    let letters = |rest: &str| word.chars().count() - rest.chars().count();
    (1..=2).contains(&letters(after)) && is_move(["N", after])
        || letters(before) == 1 && is_move([before, "Q"])
}
