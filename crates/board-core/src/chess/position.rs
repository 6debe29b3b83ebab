use core::{
    hash::{Hash, Hasher},
    hint::select_unpredictable,
};

use super::{
    attacks,
    bitboard::Bitboard,
    board::Board,
    castling::{Castling, Wing},
    moves::Move,
    piece::{Color, Piece, Role},
    square::Square,
    zobrist,
};

/// The kind of chess: it decides where castling may start from, and how it is written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The king castles from the e-file with a rook in the corner: `e1g1`.
    #[default]
    Standard,
    /// The king castles from wherever it started, by taking its own rook: `e1h1`.
    Chess960,
}

/// A sound position: the board, the side to move, the rights and the counters.
///
/// It is small and `Copy`, so to take a move back, keep the old one. [`History`](super::History)
/// does that for you and counts repetitions. `FromStr` reads FEN and `Display` writes X-FEN.
///
/// ```
/// use board_core::chess::Position;
///
/// let mut position = Position::default();
/// position.play(position.parse_san("e4")?)?;
/// assert_eq!(position.to_string(), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
/// # Ok::<(), board_core::chess::MoveError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position {
    pub(super) board: Board,
    pub(super) pieces_key: u64,
    pub(super) castling_rooks: Bitboard,
    pub(super) halfmove_clock: u32,
    pub(super) fullmove_number: u32,
    pub(super) turn: Color,
    /// Set only while the capture is legal, so that equal positions look equal.
    pub(super) en_passant: Option<Square>,
    pub(super) variant: Variant,
}

impl Default for Position {
    /// The start of a standard game.
    fn default() -> Self {
        Self::opening(Board::START, Variant::Standard)
    }
}

impl Position {
    /// White to make the first move, with every rook free to castle.
    pub(super) fn opening(board: Board, variant: Variant) -> Self {
        Self {
            board,
            pieces_key: board.pieces().fold(0, |key, (at, piece)| key ^ zobrist::piece(piece, at)),
            castling_rooks: board.by_role(Role::Rook),
            halfmove_clock: 0,
            fullmove_number: 1,
            turn: Color::White,
            en_passant: None,
            variant,
        }
    }

    /// Where the pieces stand.
    #[inline(always)]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// Standard chess or Chess960.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The rooks that still have the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.castling_rooks
    }

    /// The square that a pawn may capture on en passant, if such a capture is legal.
    #[inline]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// The plies since the last capture or pawn move.
    #[inline]
    pub fn halfmove_clock(&self) -> u32 {
        self.halfmove_clock
    }

    /// The number of the move, from 1.
    #[inline]
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// The Zobrist key: equal for positions that count as a repetition, and the same on every
    /// platform and in every release. It is not Polyglot's.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.pieces_key ^ zobrist::state(self.turn, self.castling_rooks, self.en_passant)
    }

    /// Where `color`'s king stands.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square {
        Square::wrapping(self.board.by_piece(Role::King.of(color)).bits().trailing_zeros())
    }

    /// The pieces that give check.
    #[inline(always)]
    pub fn checkers(&self) -> Bitboard {
        self.board.attackers_through(!self.turn, self.king(self.turn), self.board.occupied())
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn is_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// The wing that a legal move castles to, if it does.
    #[inline(always)]
    pub fn castles(&self, mv: Move) -> Option<Wing> {
        self.castling_by(mv).map(|castling| Wing::of(castling.rook, castling.king))
    }

    /// The role that a legal move captures, en passant included.
    #[inline(always)]
    pub fn captures(&self, mv: Move) -> Option<Role> {
        if self.board.by_color(!self.turn).contains(mv.to()) {
            return Some(self.board.role_on(mv.to()));
        }
        let by_pawn = self.board.by_role(Role::Pawn).contains(mv.from());
        (self.en_passant == Some(mv.to()) && by_pawn).then_some(Role::Pawn)
    }

    /// The position after a null move, as in analysis, or `None` if the king is in check.
    #[inline]
    pub fn after_pass(&self) -> Option<Self> {
        let mut next = Self { en_passant: None, ..*self };
        next.end_turn(self.turn);
        (!self.is_check()).then_some(next)
    }

    /// The rook that the side to move may still castle with on `wing`.
    #[inline(always)]
    pub(super) fn castling_rook(&self, wing: Wing) -> Option<Square> {
        let ours = self.castling_rooks & Bitboard::rank_for(self.turn, 0);
        (ours & wing.beside(self.king(self.turn))).first()
    }

    /// The square that the king's move names when it castles.
    #[inline(always)]
    pub(super) fn castling_target(&self, castling: Castling) -> Square {
        if self.variant == Variant::Chess960 { castling.rook } else { castling.king_to }
    }

    #[inline(always)]
    pub(super) fn castling_by(&self, mv: Move) -> Option<Castling> {
        let home = Bitboard::rank_for(self.turn, 0);
        if !self.castling_rooks.intersects(home) || mv.from() != self.king(self.turn) {
            return None;
        }
        let castling = Castling::new(mv.from(), self.castling_rook(Wing::of(mv.to(), mv.from()))?);
        (self.castling_target(castling) == mv.to()).then_some(castling)
    }

    /// The pawns of the side to move that can legally capture en passant on `target`.
    #[inline(always)]
    pub(super) fn en_passant_capturers(&self, target: Square) -> Bitboard {
        let (us, target) = (self.turn, Bitboard::of(target));
        let captured = target.forward(!us);
        let mut capturers = attacks::pawns(!us, target) & self.board.by_piece(Role::Pawn.of(us));
        for from in capturers {
            if self.exposes_king(Bitboard::of(from) | captured, target) {
                capturers ^= Bitboard::of(from);
            }
        }
        capturers
    }

    /// Whether the mover's king would be attacked if pieces other than it left the `emptied`
    /// squares and one of them took over the `filled` square.
    #[inline(always)]
    pub(super) fn exposes_king(&self, emptied: Bitboard, filled: Bitboard) -> bool {
        let occupied = self.board.occupied() & !emptied | filled;
        let attackers = self.board.attackers_through(!self.turn, self.king(self.turn), occupied);
        attackers.intersects(!(emptied | filled))
    }

    /// Plays a move that is known to be legal.
    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move) {
        self.make_with(self.board.role_on(mv.from()).of(self.turn), mv);
    }

    /// The same, for a caller that knows which piece moves.
    #[inline(always)]
    pub(super) fn make_with(&mut self, piece: Piece, mv: Move) {
        let (us, role, from, to) = (piece.color(), piece.role(), mv.from(), mv.to());
        let castling = if role == Role::King { self.castling_by(mv) } else { None };
        let en_passant = self.en_passant.take();
        self.end_turn(us);
        let home = if role == Role::King { Bitboard::rank_for(us, 0) } else { Bitboard::EMPTY };
        self.castling_rooks &= !(Bitboard::of(from) | Bitboard::of(to) | home);

        if let Some(Castling { king, rook, king_to, rook_to }) = castling {
            self.shift(Role::King.of(us), king, king_to);
            self.shift(Role::Rook.of(us), rook, rook_to);
            return;
        }
        if self.board.by_color(!us).contains(to) {
            self.toggle(self.board.role_on(to).of(!us), to);
            self.halfmove_clock = 0;
        }
        self.shift(role.of(us), from, to);
        if role == Role::Pawn {
            self.finish_pawn_move(us, mv, en_passant);
        }
    }

    /// The same for a move that neither castles, promotes nor captures en passant. It does more
    /// work than [`make_with`](Self::make_with) and branches less, which pays in a real game,
    /// where one move says little about the next.
    #[inline(always)]
    pub(super) fn make_plain(&mut self, piece: Piece, from: Square, to: Square) {
        let (us, role, target) = (piece.color(), piece.role(), Bitboard::of(to));
        let (prey, taken) = (self.board.role_on(to).of(!us), self.board.by_color(!us) & target);
        self.board.toggle(prey, taken);
        self.pieces_key ^= select_unpredictable(taken.is_empty(), 0, zobrist::piece(prey, to));
        self.shift(piece, from, to);
        let home =
            select_unpredictable(role == Role::King, Bitboard::rank_for(us, 0), Bitboard::EMPTY);
        self.castling_rooks &= !(Bitboard::of(from) | target | home);
        self.end_turn(us);
        let is_pawn = role == Role::Pawn;
        self.halfmove_clock =
            select_unpredictable(is_pawn | !taken.is_empty(), 0, self.halfmove_clock);

        self.en_passant = None;
        let beside = (target.west() | target.east()) & self.board.by_piece(Role::Pawn.of(!us));
        let is_double_step = is_pawn & (from.index() ^ to.index() == 16);
        if !select_unpredictable(is_double_step, beside, Bitboard::EMPTY).is_empty() {
            self.finish_pawn_move(us, Move::new(from, to), None);
        }
    }

    #[inline(always)]
    fn finish_pawn_move(&mut self, us: Color, mv: Move, en_passant: Option<Square>) {
        let (from, to) = (mv.from(), mv.to());
        self.halfmove_clock = 0;
        if let Some(role) = mv.promotion() {
            self.toggle(Role::Pawn.of(us), to);
            self.toggle(role.of(us), to);
        } else if en_passant == Some(to) {
            self.toggle(Role::Pawn.of(!us), Square::at(to.file(), from.rank()));
        } else if from.index() ^ to.index() == 16 {
            let skipped = Square::wrapping((from.index() + to.index()) as u32 / 2);
            self.en_passant = (!self.en_passant_capturers(skipped).is_empty()).then_some(skipped);
        }
    }

    #[inline(always)]
    fn end_turn(&mut self, us: Color) {
        self.turn = !us;
        self.halfmove_clock = self.halfmove_clock.saturating_add(1);
        self.fullmove_number = self.fullmove_number.saturating_add(us as u32);
    }

    #[inline(always)]
    fn shift(&mut self, piece: Piece, from: Square, to: Square) {
        self.board.toggle(piece, Bitboard::of(from) ^ Bitboard::of(to));
        self.pieces_key ^= zobrist::piece(piece, from) ^ zobrist::piece(piece, to);
    }

    #[inline(always)]
    fn toggle(&mut self, piece: Piece, square: Square) {
        self.board.toggle(piece, Bitboard::of(square));
        self.pieces_key ^= zobrist::piece(piece, square);
    }

    fn identity(&self) -> impl Eq + Hash + use<> {
        // Once nobody can castle, the variants are the same game.
        let castling =
            (!self.castling_rooks.is_empty()).then_some((self.castling_rooks, self.variant));
        (
            self.board,
            self.turn,
            castling,
            self.en_passant,
            self.halfmove_clock,
            self.fullmove_number,
        )
    }
}

/// Positions are equal when their counters are too. For repetitions compare [`Position::key`].
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}
