//! The numbers that position keys are made of.
//!
//! **Stability:** frozen, so that stored keys stay good.

use super::{
    bitboard::Bitboard,
    piece::{Color, Piece},
    square::Square,
};

/// The output function of SplitMix64.
#[inline(always)]
const fn scramble(word: u64) -> u64 {
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

static PIECES: [[[u64; 64]; 6]; 2] = {
    let (mut keys, mut index) = ([[[0; 64]; 6]; 2], 0);
    while index < 2 * 6 * 64 {
        let step = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        keys[index / (6 * 64)][index / 64 % 6][index % 64] = scramble(step);
        index += 1;
    }
    keys
};

#[inline(always)]
pub(super) fn piece(piece: Piece, square: Square) -> u64 {
    PIECES[piece.color() as usize][piece.role() as usize][square.index()]
}

/// The key of everything but the pieces. The three parts lie on different ranks, so they fit one word.
#[inline(always)]
pub(super) fn state(turn: Color, castling_rooks: Bitboard, en_passant: Option<Square>) -> u64 {
    let en_passant = en_passant.map_or(Bitboard::EMPTY, Bitboard::of);
    scramble((castling_rooks | en_passant).bits() | (turn as u64) << Square::A4.index())
}
