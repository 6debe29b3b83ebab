use serde::{Deserialize, Serialize};

use super::{bitboard::Bitboard, square::Square};

/// The side of the board that a king castles to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wing {
    /// Toward the h-file: `O-O`.
    Kingside,
    /// Toward the a-file: `O-O-O`.
    Queenside,
}

impl Wing {
    /// The wing that `square` is on, seen from the king.
    #[inline(always)]
    pub(super) fn of(square: Square, king: Square) -> Self {
        if square > king { Self::Kingside } else { Self::Queenside }
    }

    /// The squares of the king's rank that lie on this wing.
    #[inline(always)]
    pub(super) fn beside(self, king: Square) -> Bitboard {
        let edge = if self == Self::Kingside { 7 } else { 0 };
        span(king, Square::at(edge, king.rank())) ^ Bitboard::of(king)
    }
}

/// Where a king and a rook stand before and after castling. They end on the same squares in
/// Chess960 as in standard chess.
#[derive(Clone, Copy)]
pub(super) struct Castling {
    pub king: Square,
    pub rook: Square,
    pub king_to: Square,
    pub rook_to: Square,
}

impl Castling {
    #[inline(always)]
    pub fn new(king: Square, rook: Square) -> Self {
        let (king_file, rook_file) = if rook > king { (6, 5) } else { (2, 3) };
        let on = |file| Square::at(file, king.rank());
        Self { king, rook, king_to: on(king_file), rook_to: on(rook_file) }
    }

    /// The squares that may not be under attack.
    #[inline(always)]
    pub fn king_path(self) -> Bitboard {
        span(self.king, self.king_to)
    }

    /// Whether another piece stands in the way of the king or the rook.
    #[inline(always)]
    pub fn is_blocked(self, occupied: Bitboard) -> bool {
        let others = occupied ^ Bitboard::of(self.king) ^ Bitboard::of(self.rook);
        others.intersects(self.king_path() | span(self.rook, self.rook_to))
    }
}

/// Two squares of one rank and all between them.
#[inline(always)]
fn span(one: Square, other: Square) -> Bitboard {
    let (one, other) = (Bitboard::of(one).bits(), Bitboard::of(other).bits());
    Bitboard::from_bits(one.abs_diff(other) | one | other)
}
