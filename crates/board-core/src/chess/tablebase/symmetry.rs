//! The eight ways to turn or reflect the board.

use crate::chess::{bitboard::Bitboard, square::Square};

const FILES: u32 = 0o07;
const RANKS: u32 = 0o70;

/// A mirroring of the files, of the ranks or of both, and then perhaps a reflection in the diagonal
/// from a1 to h8.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    /// The bits of a square's index to invert.
    mirror: u32,
    transposes: bool,
}

impl Symmetry {
    pub const IDENTITY: Self = Self { mirror: 0, transposes: false };
    pub const MIRROR_RANKS: Self = Self { mirror: RANKS, transposes: false };
    pub const TRANSPOSE: Self = Self { mirror: 0, transposes: true };

    /// The symmetry that brings `square` to the files a to d, and keeps the ranks.
    #[inline(always)]
    pub fn to_queenside(square: Square) -> Self {
        Self { mirror: if square.file() > 3 { FILES } else { 0 }, transposes: false }
    }

    /// A symmetry that brings `square` into the triangle a1, d1, d4.
    #[inline(always)]
    pub fn to_triangle(square: Square) -> Self {
        let mirror = Self::to_queenside(square).mirror | if square.rank() > 3 { RANKS } else { 0 };
        let mirrored = Self { mirror, transposes: false }.square(square);
        Self { mirror, transposes: mirrored.rank() > mirrored.file() }
    }

    #[inline(always)]
    pub fn square(self, square: Square) -> Square {
        let index = square.index() as u32 ^ self.mirror;
        Square::wrapping(if self.transposes { index >> 3 | index << 3 } else { index })
    }

    #[inline(always)]
    pub fn squares(self, squares: Bitboard) -> Bitboard {
        let mut bits = squares.bits();
        if self.mirror & FILES != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.mirror & RANKS != 0 {
            bits = bits.swap_bytes();
        }
        if self.transposes {
            // Exchanges blocks of 4×4, 2×2 and 1×1 squares across the diagonal.
            bits = exchange(bits, 0x0000_0000_f0f0_f0f0, 28);
            bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
            bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
        }
        Bitboard::from_bits(bits)
    }
}

/// Exchanges each bit of `mask` with the one that is `distance` places higher.
#[inline(always)]
fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let different = (bits ^ bits >> distance) & mask;
    bits ^ different ^ different << distance
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_of_squares_goes_where_its_members_go() {
        for symmetry in Square::all().map(Symmetry::to_triangle) {
            for square in Square::all() {
                let moved = Bitboard::of(symmetry.square(square));
                assert_eq!(symmetry.squares(Bitboard::of(square)), moved);
            }
        }
    }
}
