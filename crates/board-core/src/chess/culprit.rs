//! Finds the piece that makes a move illegal, so that a refusal can point to it.

use super::{
    attacks,
    bitboard::Bitboard,
    castling::{Castling, Wing},
    legality::MoveError,
    piece::Role,
    position::Position,
    square::Square,
};

impl Position {
    /// The square of the piece that made a move illegal with this `error`: the piece that blocks
    /// the way, pins, gives check or attacks the king's path.
    ///
    /// An error does not hold the whole move, so this is `None` if several pieces could be meant.
    ///
    /// ```
    /// use board_core::chess::{Position, Square};
    ///
    /// let start = Position::default();
    /// assert_eq!(start.culprit(start.parse_san("Bc4").unwrap_err()), Some(Square::E2));
    /// ```
    pub fn culprit(&self, error: MoveError) -> Option<Square> {
        let king = self.king(self.turn);
        let without_king = self.board.occupied() ^ Bitboard::of(king);
        let attackers = |square| self.board.attackers_through(!self.turn, square, without_king);
        let culprits = match error {
            MoveError::Blocked(role, to) => self.first_blockers(role, to),
            MoveError::Pinned(role) => self.pinners(role),
            MoveError::StillInCheck => self.checkers(),
            MoveError::IntoCheck(to) => attackers(to),
            MoveError::CastlingThroughCheck if self.is_check() => self.checkers(),
            MoveError::CastlingThroughCheck => {
                let rooks = [Wing::Kingside, Wing::Queenside].map(|wing| self.castling_rook(wing));
                let castlings = rooks.into_iter().flatten().map(|rook| Castling::new(king, rook));
                let open = castlings.filter(|it| !it.is_blocked(self.board.occupied()));
                open.flat_map(Castling::king_path).flat_map(attackers).collect()
            }
            _ => Bitboard::EMPTY,
        };
        culprits.first().filter(|_| culprits.len() == 1)
    }

    /// For each of the mover's pieces of `role` that is in line with `to`, the first piece in its way.
    fn first_blockers(&self, role: Role, to: Square) -> Bitboard {
        let movers = self.board.by_piece(role.of(self.turn));
        // A pawn is also blocked by a piece on the square that it steps to.
        let end = if role == Role::Pawn { Bitboard::of(to) } else { Bitboard::EMPTY };
        let first_blocker = |from: Square| {
            let blockers = (attacks::between(from, to) | end) & self.board.occupied();
            blockers.into_iter().min_by_key(|blocker| blocker.distance(from))
        };
        let in_line = movers & self.origins(role, to, Bitboard::EMPTY);
        in_line.into_iter().filter_map(first_blocker).collect()
    }

    /// The pieces that would give check if one of the mover's pieces of `role` left the board.
    fn pinners(&self, role: Role) -> Bitboard {
        let checkers_without = |square| {
            let occupied = self.board.occupied() ^ Bitboard::of(square);
            self.board.attackers_through(!self.turn, self.king(self.turn), occupied)
        };
        self.board.by_piece(role.of(self.turn)).into_iter().flat_map(checkers_without).collect()
    }
}
