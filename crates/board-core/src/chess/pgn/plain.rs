//! A quick reading of the moves that make up nearly all of a file: `12. Nbxd7+` and its kin.
//!
//! It hardly branches on their shapes, which cannot be predicted. What it does not take is left to
//! the lexer, which gives the same for all that it does take.

use core::hint::select_unpredictable;

use crate::chess::{bitboard::Bitboard, piece::Role, square::Square};

/// A move with no promotion, and the text that it took.
pub(super) struct PlainMove {
    pub role: Role,
    pub origins: Bitboard,
    pub to: Square,
    pub length: usize,
}

const ROLES: [Role; 256] = {
    let (mut roles, mut index) = ([Role::Pawn; 256], 1);
    while index < Role::ALL.len() {
        roles[Role::ALL[index].letter() as usize] = Role::ALL[index];
        index += 1;
    }
    roles
};

/// The squares that a file's letter or a rank's digit stands for.
static LINES: [Bitboard; 256] = {
    let (mut lines, mut index) = ([Bitboard::EMPTY; 256], 0);
    while index < 8 {
        lines[(b'a' + index) as usize] = Bitboard::file_of(Square::at(index, 0));
        lines[(b'1' + index) as usize] = Bitboard::rank_of(Square::at(0, index));
        index += 1;
    }
    lines
};

/// The move after the spaces and the number that `text` starts with. Move 1 is not taken, as it
/// may start another game.
#[inline(always)]
pub(super) fn read(text: &[u8]) -> Option<PlainMove> {
    let text: &[u8; 24] = text.first_chunk()?;
    let after_gap = |at: usize| match text[at..] {
        [b'\r', b'\n', ..] => at + 2,
        _ => at + usize::from((text[at] == b' ') | (text[at] == b'\n')),
    };
    let start = match text[after_gap(0)..] {
        [b'2'..=b'9', b'.', ..] => after_gap(after_gap(0) + 2),
        [b'1'..=b'9', b'0'..=b'9', b'.', ..] => after_gap(after_gap(0) + 3),
        _ => after_gap(0),
    };
    let role = ROLES[usize::from(text[start])];
    let is_pawn = role == Role::Pawn;
    let start = start + usize::from(!is_pawn);
    let word: [u8; 8] = *text[start..].first_chunk()?;

    // The first byte below a comma, such as a space or a check's mark, ends the word.
    let bits = u64::from_le_bytes(word);
    let ends = bits.wrapping_sub(0x2c2c_2c2c_2c2c_2c2c) & !bits & 0x8080_8080_8080_8080;
    let length = ends.trailing_zeros() as usize / 8;
    if !(2..=4).contains(&length) {
        return None;
    }
    let to = Square::from_ascii(word[length - 2], word[length - 1])?;
    let end = length + usize::from(word[length] == b'+');
    let is_capture = word[length.saturating_sub(3)] == b'x';
    let named = length - 2 - usize::from(is_capture);
    let anywhere = select_unpredictable(is_pawn, Bitboard::file_of(to), Bitboard::FULL);
    let origins = select_unpredictable(named == 0, anywhere, LINES[usize::from(word[0])]);
    let is_pawn_move = (length == 2) | (word[0].wrapping_sub(b'a') < 8);
    let is_plain = (word[end] <= b' ') & (named <= 1) & (!is_pawn | is_pawn_move);
    is_plain.then_some(PlainMove { role, origins, to, length: start + end })
}
