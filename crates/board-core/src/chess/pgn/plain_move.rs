//! A quick reading of the moves that make up nearly all of a file: `12. Nbxd7+` and its kin.
//!
//! It hardly branches on their shapes, which cannot be predicted. What it does not take is left to
//! the lexer, which gives the same for all that it does take.

use core::hint::select_unpredictable;

use crate::chess::{
    attacks,
    bitboard::Bitboard,
    piece::{Color, Role},
    position::Position,
    square::Square,
};

/// A move with no promotion, and the text that it took.
#[derive(Clone, Copy)]
pub(super) struct PlainMove {
    pub role: Role,
    pub origins: Bitboard,
    pub to: Square,
    pub length: usize,
}

impl PlainMove {
    /// Where the piece stands, if just one can make the move, and it neither promotes, captures en
    /// passant nor breaks a law.
    #[inline(always)]
    pub fn origin(&self, us: Color, position: &Position) -> Option<Square> {
        let board = position.board();
        let Self { role, origins, to, .. } = *self;
        let (occupied, target) = (board.occupied(), Bitboard::of(to));
        let kind = role as usize + 1 - usize::from((role == Role::Pawn) & occupied.contains(to));
        let mut movers =
            origins & board.by_piece(role.of(us)) & REACH[us as usize][kind][to.index()];
        if movers.has_several() {
            let is_clear = |&from: &Square| !attacks::between(from, to).intersects(occupied);
            movers = movers.into_iter().filter(is_clear).collect();
        }
        let from = movers.first()?;
        let obstacles = attacks::between(from, to) & occupied | target & board.by_color(us);

        let king = select_unpredictable(role == Role::King, to, position.king(us));
        let checkers = board.attackers_through(!us, king, occupied ^ movers | target) & !target;
        let is_safe = (obstacles | movers ^ Bitboard::of(from) | checkers).is_empty();
        is_safe.then_some(from)
    }
}

/// By colour, kind of move and square: where that move can come from on an empty board. The kinds
/// are a pawn's capture, and then each role's move.
static REACH: [[[Bitboard; 64]; 7]; 2] = {
    let (mut reach, mut index) = ([[[Bitboard::EMPTY; 64]; 7]; 2], 0);
    while index < 2 * 64 {
        let (side, to) = (index / 64, Square::wrapping(index as u32));
        let (us, them) = (Color::ALL[side], Color::ALL[1 - side]);
        let step =
            Bitboard::from_bits(1 << to.index() & !Bitboard::BACK_RANKS.bits()).forward(them);
        let double_step = step.forward(them).bits() & Bitboard::rank_for(us, 1).bits();
        let [bishop, rook, king] = attacks::on_empty_board(to);
        let kinds = [
            step.west().bits() | step.east().bits(),
            step.bits() | double_step,
            attacks::knights(Bitboard::of(to)).bits(),
            bishop,
            rook,
            bishop | rook,
            king,
        ];
        let mut kind = 0;
        while kind < kinds.len() {
            reach[side][kind][to.index()] = Bitboard::from_bits(kinds[kind]);
            kind += 1;
        }
        index += 1;
    }
    reach
};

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
    let word: &[u8; 8] = text[start..].first_chunk()?;

    // The first byte below a comma, such as a space or a check's mark, ends the word.
    let bits = u64::from_le_bytes(*word);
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
