//! A position without Black's king. The solver treats all 64 squares of that king at once, as a
//! bitboard.

use super::symmetry::Symmetry;
use crate::chess::{
    attacks,
    bitboard::Bitboard,
    piece::{Color, Piece, Role},
    position::Position,
    square::Square,
};

/// A piece or a pawn on its square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Man {
    pub piece: Piece,
    pub square: Square,
}

impl Man {
    #[inline(always)]
    pub fn is_pawn(self) -> bool {
        self.piece.role() == Role::Pawn
    }

    #[inline(always)]
    pub fn attacks(self, occupied: Bitboard) -> Bitboard {
        attacks::of(self.piece, self.square, occupied)
    }
}

/// Where White's king and up to two other men stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Placement {
    pub king: Square,
    pub men: [Option<Man>; 2],
}

impl Placement {
    /// The placement and Black's king, with the colours exchanged if `color` is Black.
    pub fn with_white_as(color: Color, position: &Position) -> (Self, Square) {
        let board = position.board();
        let side = if color == Color::White { Symmetry::IDENTITY } else { Symmetry::MIRROR_RANKS };
        let mut men = (board.occupied() & !board.by_role(Role::King)).into_iter().map(|square| {
            let is_white = board.by_color(color).contains(square);
            let piece =
                board.role_on(square).of(if is_white { Color::White } else { Color::Black });
            Man { piece, square }
        });
        let placement = Self { king: position.king(color), men: [men.next(), men.next()] };
        (placement.under(side), side.square(position.king(!color)))
    }

    #[inline(always)]
    pub fn men(self) -> impl Iterator<Item = Man> {
        self.men.into_iter().flatten()
    }

    #[inline(always)]
    pub fn occupied(self) -> Bitboard {
        let square = |man: Option<Man>| Bitboard::of(man.map_or(self.king, |man| man.square));
        Bitboard::of(self.king) | square(self.men[0]) | square(self.men[1])
    }

    /// This placement with `man` in the place of the man numbered `which`.
    #[inline(always)]
    pub fn with(mut self, which: usize, man: Option<Man>) -> Self {
        self.men[which] = man;
        self
    }

    #[inline(always)]
    pub fn under(self, symmetry: Symmetry) -> Self {
        let moved =
            |man: Option<Man>| man.map(|man| Man { square: symmetry.square(man.square), ..man });
        Self { king: symmetry.square(self.king), men: [moved(self.men[0]), moved(self.men[1])] }
    }

    /// The equivalent placement that a table holds, and the symmetry that leads to it. Its men are
    /// in order. Its first pawn is on the queenside or, if it has none, its king is in the triangle
    /// a1, d1, d4.
    #[inline]
    pub fn normalized(mut self) -> (Self, Symmetry) {
        if self.men[0].map(|man| man.piece) > self.men[1].map(|man| man.piece) {
            self.men.swap(0, 1);
        }
        let symmetry = match self.men {
            [Some(man), _] | [_, Some(man)] if man.is_pawn() => Symmetry::to_queenside(man.square),
            _ => Symmetry::to_triangle(self.king),
        };
        (self.under(symmetry), symmetry)
    }

    /// The squares for Black's king that give a legal position with `turn` to move.
    pub fn legal_squares(self, turn: Color) -> Bitboard {
        let occupied = self.occupied();
        if occupied.len() != 1 + self.men().count() {
            return Bitboard::EMPTY;
        }
        let mut legal = !(occupied | attacks::king(self.king));
        for man in self.men().filter(|man| man.piece.color() == turn) {
            if turn == Color::White {
                legal &= !man.attacks(occupied);
            } else if man.attacks(occupied).contains(self.king) {
                // White's king would be left in check, unless Black's own king stands in the way.
                legal &= attacks::between(man.square, self.king);
            }
        }
        legal
    }
}
