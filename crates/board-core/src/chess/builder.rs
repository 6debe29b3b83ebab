use super::{
    bitboard::Bitboard,
    board::Board,
    castling::Wing,
    piece::{Color, Piece, Role},
    position::{Position, Variant},
    square::Square,
};

/// Sets up a position. It accepts anything, and [`build`](Self::build) validates once.
///
/// ```
/// use board_core::chess::{Color, PositionBuilder, PositionError, Role, Square};
///
/// let lonely = PositionBuilder::default().with_piece(Square::E1, Role::King.of(Color::White));
/// assert_eq!(lonely.build(), Err(PositionError::Kings(Color::Black)));
/// assert!(lonely.with_piece(Square::E8, Role::King.of(Color::Black)).build().is_ok());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct PositionBuilder {
    board: Board,
    turn: Color,
    castling_rooks: Bitboard,
    en_passant: Option<Square>,
    halfmove_clock: u32,
    fullmove_number: u32,
    variant: Variant,
}

/// Why a setup is not a position that chess can be played from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// This side has no king, or several.
    #[error("{0} must have exactly one king")]
    Kings(Color),
    /// This side has more than 16 pieces or more than 8 pawns.
    #[error("{0} has more than 16 pieces or more than 8 pawns")]
    TooManyPieces(Color),
    /// A pawn stands on the first or the last rank.
    #[error("a pawn stands on {0}")]
    PawnOnBackRank(Square),
    /// This side is in check though it is not its move.
    #[error("{0} is in check but is not to move")]
    CheckNotYourTurn(Color),
    /// No rook on this square could castle.
    #[error("no rook on {0} could castle")]
    CastlingRook(Square),
    /// No pawn has just passed this square.
    #[error("no pawn has just passed {0}")]
    EnPassant(Square),
}

impl Default for PositionBuilder {
    /// An empty board.
    fn default() -> Self {
        Self::new(Board::EMPTY)
    }
}

impl From<Position> for PositionBuilder {
    fn from(position: Position) -> Self {
        Self::new(position.board)
            .with_turn(position.turn)
            .with_castling_rooks(position.castling_rooks)
            .with_en_passant(position.en_passant)
            .with_counters(position.halfmove_clock, position.fullmove_number)
            .with_variant(position.variant)
    }
}

impl PositionBuilder {
    /// These pieces, with White to make move 1 and no rights.
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            turn: Color::White,
            castling_rooks: Bitboard::EMPTY,
            en_passant: None,
            halfmove_clock: 0,
            fullmove_number: 1,
            variant: Variant::Standard,
        }
    }

    /// Puts a piece on a square, in place of whatever stood there.
    pub fn with_piece(mut self, square: Square, piece: Piece) -> Self {
        self.board.put(square, piece);
        self
    }

    /// Empties a square.
    ///
    /// ```
    /// use board_core::chess::{Position, PositionBuilder, PositionError, Square};
    ///
    /// let start = PositionBuilder::from(Position::default());
    /// let knight_odds = start.without_piece(Square::B1).build()?;
    /// assert_eq!(knight_odds.to_string(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1");
    ///
    /// // A rook's right to castle stays until it is withdrawn too.
    /// let rook_odds = start.without_piece(Square::A1).build();
    /// assert_eq!(rook_odds, Err(PositionError::CastlingRook(Square::A1)));
    /// # Ok::<(), PositionError>(())
    /// ```
    pub fn without_piece(mut self, square: Square) -> Self {
        self.board.take(square);
        self
    }

    /// Sets the side to move.
    pub const fn with_turn(self, turn: Color) -> Self {
        Self { turn, ..self }
    }

    /// Sets the rooks that have the right to castle.
    pub const fn with_castling_rooks(self, castling_rooks: Bitboard) -> Self {
        Self { castling_rooks, ..self }
    }

    /// Sets the square that a pawn has just passed. It is kept only if the capture is legal.
    pub const fn with_en_passant(self, en_passant: Option<Square>) -> Self {
        Self { en_passant, ..self }
    }

    /// Sets the plies since the last capture or pawn move, and the move's number (0 counts as 1).
    pub const fn with_counters(self, halfmove_clock: u32, fullmove_number: u32) -> Self {
        Self { halfmove_clock, fullmove_number, ..self }
    }

    /// Sets the kind of chess.
    pub const fn with_variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// The position, or the first thing that is wrong with it.
    pub fn build(&self) -> Result<Position, PositionError> {
        self.validate_pieces()?;
        let cannot_castle = |&rook: &Square| !self.can_castle(rook);
        if let Some(rook) = self.castling_rooks.into_iter().find(cannot_castle) {
            return Err(PositionError::CastlingRook(rook));
        }
        if let Some(square) = self.en_passant.filter(|&square| !self.was_just_passed(square)) {
            return Err(PositionError::EnPassant(square));
        }
        let mut position = Position {
            turn: self.turn,
            castling_rooks: self.castling_rooks,
            halfmove_clock: self.halfmove_clock,
            fullmove_number: self.fullmove_number.max(1),
            ..Position::opening(self.board, self.variant)
        };
        if !self.board.attackers(self.turn, position.king(!self.turn)).is_empty() {
            return Err(PositionError::CheckNotYourTurn(!self.turn));
        }
        position.en_passant =
            self.en_passant.filter(|&square| !position.en_passant_capturers(square).is_empty());
        Ok(position)
    }

    fn validate_pieces(&self) -> Result<(), PositionError> {
        for color in Color::ALL {
            let count = |role: Role| self.board.by_piece(role.of(color)).len();
            if count(Role::King) != 1 {
                return Err(PositionError::Kings(color));
            }
            if self.board.by_color(color).len() > 16 || count(Role::Pawn) > 8 {
                return Err(PositionError::TooManyPieces(color));
            }
        }
        let stranded = self.board.by_role(Role::Pawn) & Bitboard::BACK_RANKS;
        stranded.first().map_or(Ok(()), |square| Err(PositionError::PawnOnBackRank(square)))
    }

    /// Whether a rook stands there, at home with its king, and is its wing's only castling rook.
    pub(super) fn can_castle(&self, rook: Square) -> bool {
        let color = if rook.rank() == 0 { Color::White } else { Color::Black };
        let at_home =
            |role: Role| self.board.by_piece(role.of(color)) & Bitboard::rank_for(color, 0);
        let Some(king) = at_home(Role::King).first() else { return false };
        let rivals = self.castling_rooks & Wing::of(rook, king).beside(king) & !Bitboard::of(rook);
        let usual_squares = king.file() == 4 && matches!(rook.file(), 0 | 7);
        at_home(Role::Rook).contains(rook)
            && rivals.is_empty()
            && (usual_squares || self.variant == Variant::Chess960)
    }

    pub(super) fn was_just_passed(&self, square: Square) -> bool {
        let (mover, passed) = (!self.turn, Bitboard::of(square));
        square.rank_for(mover) == 2
            && self.board.by_piece(Role::Pawn.of(mover)).intersects(passed.forward(mover))
            && !self.board.occupied().intersects(passed | passed.forward(self.turn))
    }
}
