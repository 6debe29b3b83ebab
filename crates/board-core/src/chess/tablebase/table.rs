//! How a table is named and stored.

use alloc::{vec, vec::Vec};

use super::{
    placement::{Man, Placement},
    symmetry::Symmetry,
};
use crate::chess::{bitboard::Bitboard, piece::Color, square::Square};

/// The number of plies that marks a position that White does not win.
pub(super) const NEVER: u8 = u8::MAX;

/// A number of plies for each square of Black's king.
pub(super) type Row = [u8; 64];

/// The triangle a1, d1, d4. Without pawns, a symmetry brings White's king to one of its squares.
const TRIANGLE: Bitboard = Bitboard::from_bits(0x080c_0e0f);
/// What one man adds to a key: nothing, one of eight pieces, or one of two pawns with its square.
const KINDS_OF_MAN: usize = 1 + 8 + 2 * 48;

/// What a table counts the plies to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Metric {
    Mate,
    /// Mate, or a move that resets the halfmove clock and keeps the win (DTZ).
    Zeroing,
}

impl Metric {
    /// The plies before a capture or pawn move, given the plies to mate after it.
    #[inline(always)]
    pub fn before_zeroing(self, plies_to_mate: u8) -> u8 {
        match self {
            Self::Zeroing if plies_to_mate != NEVER => 1,
            _ => plies_to_mate.saturating_add(1),
        }
    }
}

/// Names a table by its metric, its pieces and its pawns' squares, and numbers its placements.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key {
    pub metric: Metric,
    /// The men besides the kings. A pawn's square is part of the key, and a piece's is ignored.
    men: [Option<Man>; 2],
    pub has_pawns: bool,
    /// What a step of each man to the next square adds to a placement's number.
    pub strides: [usize; 2],
    /// The number of placements for each square of White's king.
    king_stride: usize,
}

impl Key {
    pub const COUNT: usize = 2 * KINDS_OF_MAN * KINDS_OF_MAN;

    /// The key of the table that holds a normalized placement.
    #[inline]
    pub fn new(metric: Metric, placement: Placement) -> Self {
        let (mut men, mut strides, mut king_stride) = (placement.men, [0; 2], 1);
        for which in [1, 0] {
            if let Some(man) = men[which].as_mut().filter(|man| !man.is_pawn()) {
                (man.square, strides[which]) = (Square::A1, king_stride);
                king_stride *= 64;
            }
        }
        Self { metric, men, has_pawns: placement.men().any(Man::is_pawn), strides, king_stride }
    }

    /// A number below [`COUNT`](Self::COUNT) that no other key has.
    #[inline]
    pub fn index(self) -> usize {
        let kind = |man: Option<Man>| match man {
            None => 0,
            Some(man) if man.is_pawn() => 1 + 48 * man.piece.color() as usize + man.square.index(),
            Some(Man { piece, .. }) => 4 * piece.color() as usize + piece.role() as usize,
        };
        (self.metric as usize * KINDS_OF_MAN + kind(self.men[0])) * KINDS_OF_MAN + kind(self.men[1])
    }

    /// How many men there are, kings included.
    pub fn men(self) -> usize {
        2 + self.men.iter().flatten().count()
    }

    #[inline(always)]
    fn king_squares(self) -> Bitboard {
        if self.has_pawns { Bitboard::FULL } else { TRIANGLE }
    }

    /// The table's placements, in the order of their numbers. Some have two men on one square.
    pub fn placements(self) -> Vec<Placement> {
        let mut placements = Vec::new();
        for king in self.king_squares() {
            placements.extend((0..self.king_stride).map(|number| {
                let man = |which: usize| match (self.men[which]?, self.strides[which]) {
                    (pawn, 0) => Some(pawn),
                    (man, stride) => {
                        Some(Man { square: Square::wrapping((number / stride) as u32), ..man })
                    }
                };
                Placement { king, men: [man(0), man(1)] }
            }));
        }
        placements
    }

    /// The number of one of the table's placements.
    #[inline(always)]
    pub fn number(self, placement: Placement) -> usize {
        const TRIANGLE_RANK_OFFSETS: [usize; 4] = [0, 3, 5, 6];
        let king = placement.king;
        let king = match self.has_pawns {
            true => king.index(),
            false => TRIANGLE_RANK_OFFSETS[usize::from(king.rank())] + usize::from(king.file()),
        };
        let offset = |which: usize| {
            placement.men[which].map_or(0, |man| man.square.index() * self.strides[which])
        };
        king * self.king_stride + offset(0) + offset(1)
    }
}

/// The plies in which White wins each position.
#[derive(Clone)]
pub(super) struct Table {
    pub key: Key,
    /// The plies plus one, by the side to move, the placement and Black's king. So [`NEVER`] is
    /// stored as 0, and the system need not allocate the pages that have no wins.
    entries: [Vec<u8>; 2],
}

impl Table {
    /// A table without wins.
    pub fn new(key: Key) -> Self {
        let len = 64 * key.king_squares().len() * key.king_stride;
        Self { key, entries: [vec![0; len], vec![0; len]] }
    }

    #[inline(always)]
    pub fn record(&mut self, number: usize, turn: Color, black_king: Bitboard, plies: u8) {
        let entries = &mut self.entries[turn as usize][64 * number..][..64];
        for square in black_king {
            entries[square.index()] = plies + 1;
        }
    }

    #[inline]
    pub fn plies(&self, placement: Placement, turn: Color, black_king: Square) -> u8 {
        let at = 64 * self.key.number(placement) + black_king.index();
        self.entries[turn as usize][at].wrapping_sub(1)
    }

    /// The plies for each square that Black's king had before `symmetry` gave `placement`.
    pub fn row(&self, placement: Placement, turn: Color, symmetry: Symmetry) -> Row {
        let entries = &self.entries[turn as usize][64 * self.key.number(placement)..][..64];
        let mut row = [NEVER; 64];
        for square in Bitboard::FULL {
            row[square.index()] = entries[symmetry.square(square).index()].wrapping_sub(1);
        }
        row
    }
}
