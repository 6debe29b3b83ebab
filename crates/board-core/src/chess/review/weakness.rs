//! Lasting weaknesses that can be seen on the board, for errors that lose no material.

use super::line::mate_in_one;
use crate::chess::{
    attacks,
    bitboard::Bitboard,
    piece::{Color, Role},
    position::Position,
    square::Square,
};

/// A lasting weakness that one side is left with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Weakness {
    /// Fewer pawns shelter its king, while the opponent still has a queen.
    OpenKing,
    /// Its king has had to move, and stays in the centre.
    LostCastling,
    /// The opponent has a new passed pawn.
    PassedPawn,
    /// It has more doubled pawns.
    DoubledPawns,
}

impl Weakness {
    /// All weaknesses, from the gravest to the slightest.
    pub(super) const ALL: [Self; 4] =
        [Self::OpenKing, Self::LostCastling, Self::PassedPawn, Self::DoubledPawns];

    /// The weakness's stable name, as in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OpenKing => "open_king",
            Self::LostCastling => "lost_castling",
            Self::PassedPawn => "passed_pawn",
            Self::DoubledPawns => "doubled_pawns",
        }
    }

    /// The greatest fall in the evaluation, in centipawns, that the weakness can explain.
    pub(super) const fn most_fall(self) -> i32 {
        match self {
            Self::OpenKing => 600,
            Self::LostCastling | Self::PassedPawn => 250,
            Self::DoubledPawns => 180,
        }
    }

    /// Whether `color` has more of this weakness at the `end` of a line than at its `start`.
    pub(super) fn grows(self, color: Color, start: &Position, end: &Position) -> bool {
        let has_queen = !end.board().by_piece(Role::Queen.of(!color)).is_empty();
        let may_castle = |it: &Position| it.castling_rooks().intersects(it.board().by_color(color));
        match self {
            Self::OpenKing => {
                has_queen
                    && !is_central(start.king(color))
                    && shelter(end, color) < shelter(start, color).min(2)
            }
            Self::LostCastling => {
                may_castle(start) && !may_castle(end) && is_central(end.king(color))
            }
            Self::PassedPawn => passed_pawns(end, !color) > passed_pawns(start, !color),
            Self::DoubledPawns => doubled_pawns(end, color) > doubled_pawns(start, color),
        }
    }
}

/// Whether the side that has just moved would mate if it could move again.
pub(super) fn threatens_mate(position: &Position) -> bool {
    position.after_pass().is_some_and(|passed| mate_in_one(&passed).is_some())
}

fn is_central(king: Square) -> bool {
    (3..=5).contains(&king.file())
}

fn pawns(position: &Position, color: Color) -> Bitboard {
    position.board().by_piece(Role::Pawn.of(color))
}

/// The pawns beside the king and up to two ranks in front of it.
fn shelter(position: &Position, color: Color) -> usize {
    let around = attacks::king(position.king(color));
    ((around | around.forward(color)) & pawns(position, color)).len()
}

fn passed_pawns(position: &Position, color: Color) -> usize {
    let is_passed = |pawn: &Square| {
        pawns(position, !color).into_iter().all(|other| {
            other.file().abs_diff(pawn.file()) > 1 || other.rank_for(color) <= pawn.rank_for(color)
        })
    };
    pawns(position, color).into_iter().filter(is_passed).count()
}

/// The pawns that share their file with another.
fn doubled_pawns(position: &Position, color: Color) -> usize {
    let own = pawns(position, color);
    own.into_iter().filter(|&pawn| (own & Bitboard::file_of(pawn)).len() > 1).count()
}
