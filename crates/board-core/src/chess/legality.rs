//! Judges one move without generating the others, and says which law it breaks.

use super::{
    attacks,
    bitboard::Bitboard,
    castling::{Castling, Wing},
    moves::Move,
    piece::Role,
    position::{Position, Variant},
    square::Square,
};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is no move in any notation.
    #[error("that is not a move")]
    Unreadable,
    /// The origin is empty.
    #[error("there is no piece on {0}")]
    EmptySquare(Square),
    /// The piece on the origin is the opponent's.
    #[error("the piece on {0} is the opponent's")]
    OpponentsPiece(Square),
    /// The mover's own piece stands on the destination.
    #[error("the mover's own piece stands on {0}")]
    OwnPiece(Square),
    /// The mover has no piece of this role.
    #[error("the mover has no {0}")]
    NoSuchPiece(Role),
    /// The piece does not move that way, or none of its role does.
    #[error("no such {0} can reach {1}")]
    OutOfReach(Role, Square),
    /// Another piece stands in the way.
    #[error("the {0}'s way to {1} is blocked")]
    Blocked(Role, Square),
    /// The move does not answer a check.
    #[error("that leaves the king in check")]
    StillInCheck,
    /// The piece shields its king.
    #[error("the {0} is pinned to its king")]
    Pinned(Role),
    /// The king would step onto an attacked square.
    #[error("the king would be in check on {0}")]
    IntoCheck(Square),
    /// The pieces on these two squares could both make the move.
    #[error("the pieces on {0} and {1} could both make that move")]
    Ambiguous(Square, Square),
    /// A pawn reaches the last rank, and the move does not say what it becomes.
    #[error("the pawn must become a queen, a rook, a bishop or a knight")]
    MustPromote,
    /// Only a pawn that reaches the last rank promotes.
    #[error("only a pawn that reaches the last rank promotes")]
    CannotPromote,
    /// The king or that rook has moved.
    #[error("the right to castle on that side is gone")]
    NoCastlingRight,
    /// A piece stands in the way of the king or the rook.
    #[error("a piece stands in the way of castling")]
    CastlingBlocked,
    /// The king would castle out of, through or into check.
    #[error("the king may not castle out of, through or into check")]
    CastlingThroughCheck,
}

impl MoveError {
    /// A stable word for the law at fault, such as `pinned`.
    pub const fn reason(self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::EmptySquare(_) => "empty_square",
            Self::OpponentsPiece(_) => "opponents_piece",
            Self::OwnPiece(_) => "own_piece",
            Self::NoSuchPiece(_) => "no_such_piece",
            Self::OutOfReach(..) => "out_of_reach",
            Self::Blocked(..) => "blocked",
            Self::StillInCheck => "still_in_check",
            Self::Pinned(_) => "pinned",
            Self::IntoCheck(_) => "into_check",
            Self::Ambiguous(..) => "ambiguous",
            Self::MustPromote => "must_promote",
            Self::CannotPromote => "cannot_promote",
            Self::NoCastlingRight => "no_castling_right",
            Self::CastlingBlocked => "castling_blocked",
            Self::CastlingThroughCheck => "castling_through_check",
        }
    }
}

impl Position {
    /// Plays a move, or says why it is illegal and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.validate(mv)?;
        self.make(mv);
        Ok(())
    }

    /// The position after a move, or why the move is illegal.
    pub fn after(&self, mv: Move) -> Result<Self, MoveError> {
        let mut next = *self;
        next.play(mv).map(|()| next)
    }

    /// Whether a move is legal.
    pub fn is_legal(&self, mv: Move) -> bool {
        self.validate(mv).is_ok()
    }

    pub(super) fn validate(&self, mv: Move) -> Result<(), MoveError> {
        let (from, to) = (mv.from(), mv.to());
        let piece = self.board.piece_at(from).ok_or(MoveError::EmptySquare(from))?;
        if piece.color() != self.turn {
            return Err(MoveError::OpponentsPiece(from));
        }
        let role = piece.role();
        if let Some(castling) = self.castling_by(mv) {
            self.validate_castling(castling)?;
        } else {
            self.validate_path(role, from, to)?;
            self.validate_safety(role, from, to)?;
        }
        validate_promotion(role, mv)
    }

    /// The move that castles on `wing`, if that is legal.
    pub(super) fn castling_move(&self, wing: Wing) -> Result<Move, MoveError> {
        let rook = self.castling_rook(wing).ok_or(MoveError::NoCastlingRight)?;
        let castling = Castling::new(self.king(self.turn), rook);
        self.validate_castling(castling)?;
        Ok(Move::new(castling.king, self.castling_target(castling)))
    }

    fn validate_castling(&self, castling: Castling) -> Result<(), MoveError> {
        let occupied = self.board.occupied();
        if castling.is_blocked(occupied) {
            return Err(MoveError::CastlingBlocked);
        }
        let without_rook = occupied ^ Bitboard::of(castling.rook);
        let is_safe = |at| self.board.attackers_through(!self.turn, at, without_rook).is_empty();
        if castling.king_path().into_iter().all(is_safe) {
            Ok(())
        } else {
            Err(MoveError::CastlingThroughCheck)
        }
    }

    /// Whether the piece moves that way, and nothing stands in its way.
    fn validate_path(&self, role: Role, from: Square, to: Square) -> Result<(), MoveError> {
        let occupied = self.board.occupied();
        let castles = role == Role::King
            && self.variant == Variant::Standard
            && (from.file(), from.rank_for(self.turn)) == (4, 0)
            && (to.rank() == from.rank() && matches!(to.file(), 2 | 6));
        if castles {
            Err(MoveError::NoCastlingRight)
        } else if self.board.by_color(self.turn).contains(to) {
            Err(MoveError::OwnPiece(to))
        } else if self.origins(role, to, occupied).contains(from) {
            Ok(())
        } else if self.origins(role, to, Bitboard::EMPTY).contains(from) {
            Err(MoveError::Blocked(role, to))
        } else {
            Err(MoveError::OutOfReach(role, to))
        }
    }

    /// Where a piece of the side to move would have to stand to go to `to`, checks aside.
    #[inline(always)]
    pub(super) fn origins(&self, role: Role, to: Square, occupied: Bitboard) -> Bitboard {
        let (them, target) = (!self.turn, Bitboard::of(to));
        if role != Role::Pawn {
            // Looking all four up is quicker than a jump on the role, which is hard to predict.
            let (bishop, rook) = (attacks::bishop(to, occupied), attacks::rook(to, occupied));
            return [attacks::knight(to), bishop, rook, bishop | rook, attacks::king(to)]
                [role as usize - 1];
        }
        let attackers = attacks::pawns(them, target);
        let step = (target & !occupied).forward(them);
        let double_step = (step & !occupied).forward(them) & Bitboard::rank_for(self.turn, 1);
        let captures = self.board.by_color(them).contains(to) || self.en_passant == Some(to);
        step | double_step | if captures { attackers } else { Bitboard::EMPTY }
    }

    /// Whether the mover's king is out of check afterwards.
    #[inline(always)]
    pub(super) fn validate_safety(
        &self,
        role: Role,
        from: Square,
        to: Square,
    ) -> Result<(), MoveError> {
        let mut emptied = Bitboard::of(from);
        if role == Role::King {
            let occupied = self.board.occupied() ^ emptied;
            let attackers = self.board.attackers_through(!self.turn, to, occupied);
            return if attackers.is_empty() { Ok(()) } else { Err(MoveError::IntoCheck(to)) };
        }
        if self.en_passant == Some(to) && role == Role::Pawn {
            emptied |= Bitboard::of(to).forward(!self.turn);
        }
        if self.exposes_king(emptied, Bitboard::of(to)) {
            return Err(if self.is_check() {
                MoveError::StillInCheck
            } else {
                MoveError::Pinned(role)
            });
        }
        Ok(())
    }
}

#[inline(always)]
pub(super) fn validate_promotion(role: Role, mv: Move) -> Result<(), MoveError> {
    let promotes = role == Role::Pawn && Bitboard::BACK_RANKS.contains(mv.to());
    match mv.promotion() {
        None | Some(Role::King) if promotes => Err(MoveError::MustPromote),
        Some(_) if !promotes => Err(MoveError::CannotPromote),
        _ => Ok(()),
    }
}
