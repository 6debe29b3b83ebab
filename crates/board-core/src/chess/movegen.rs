//! The one move generator. It finds legal moves only, as sets of destinations.

use super::{
    attacks,
    bitboard::Bitboard,
    castling::Castling,
    cpu,
    piece::{Color, Role},
    position::Position,
    square::Square,
};

/// Takes the legal moves as they are found.
pub(super) trait Sink {
    /// Where the piece on `from` can go, which may be nowhere.
    fn piece(&mut self, from: Square, targets: Bitboard);

    /// Where the pawns can go.
    fn pawns(&mut self, us: Color, moves: PawnMoves);

    /// Where the bishops, rooks and queens that are not pinned can go.
    #[inline(always)]
    fn sliders(&mut self, moves: SliderMoves) {
        moves.give_each(self);
    }
}

/// The moves of some sliders. A queen is in both sets.
#[derive(Clone, Copy)]
pub(super) struct SliderMoves {
    straight: Bitboard,
    diagonal: Bitboard,
    occupied: Bitboard,
    allowed: Bitboard,
}

impl SliderMoves {
    /// Gives `sink` the moves piece by piece.
    #[inline(always)]
    pub fn give_each(self, sink: &mut (impl Sink + ?Sized)) {
        let Self { straight, diagonal, occupied, allowed } = self;
        for from in diagonal & !straight {
            sink.piece(from, attacks::bishop(from, occupied) & allowed);
        }
        for from in straight & !diagonal {
            sink.piece(from, attacks::rook(from, occupied) & allowed);
        }
        for from in straight & diagonal {
            sink.piece(from, attacks::queen(from, occupied) & allowed);
        }
    }

    /// How many moves these are, if the processor can tell without going piece by piece.
    #[inline(always)]
    pub fn count(self) -> Option<usize> {
        let Self { straight, diagonal, occupied, allowed } = self;
        cpu::count_rays(straight.bits(), diagonal.bits(), occupied.bits(), allowed.bits())
    }
}

/// The destinations of all pawns, by the way they get there.
#[derive(Clone, Copy)]
pub(super) struct PawnMoves {
    pub steps: Bitboard,
    pub double_steps: Bitboard,
    pub west_captures: Bitboard,
    pub east_captures: Bitboard,
}

impl PawnMoves {
    /// How many moves these are. A promotion is four.
    #[inline(always)]
    pub fn count(self) -> usize {
        let Self { steps, double_steps, west_captures, east_captures } = self;
        let mut count = (steps | double_steps).len() + west_captures.len() + east_captures.len();
        if (steps | west_captures | east_captures).intersects(Bitboard::BACK_RANKS) {
            let promotions = |targets: Bitboard| (targets & Bitboard::BACK_RANKS).len();
            count +=
                3 * (promotions(steps) + promotions(west_captures) + promotions(east_captures));
        }
        count
    }
}

/// What the enemy's aim at the king means for the other pieces.
struct Constraints {
    checkers: Bitboard,
    pinned: Bitboard,
    /// Where a piece other than the king may land.
    allowed: Bitboard,
}

/// Gives `sink` every legal move.
#[inline(always)]
pub(super) fn generate(position: &Position, sink: &mut impl Sink) {
    // Two copies, so that in each the direction of the pawns is a constant.
    match position.turn {
        Color::White => generate_for(Color::White, position, sink),
        Color::Black => generate_for(Color::Black, position, sink),
    }
}

/// The same, for a caller that knows whose turn it is.
#[inline(always)]
pub(super) fn generate_for(us: Color, position: &Position, sink: &mut impl Sink) {
    let king = position.king(us);
    let constraints = constraints(us, position, king);
    sink.piece(king, king_targets(us, position, king, &constraints));
    sink.pawns(us, pawn_moves(us, position, king, &constraints));

    let Constraints { pinned, allowed, .. } = constraints;
    let (board, occupied) = (&position.board, position.board.occupied());
    let free = board.by_color(us) & !pinned;
    for from in free & board.by_role(Role::Knight) {
        sink.piece(from, attacks::knight(from) & allowed);
    }
    let (straight, diagonal) = (free & board.straight_sliders(), free & board.diagonal_sliders());
    sink.sliders(SliderMoves { straight, diagonal, occupied, allowed });
    // A pinned slider can still move along the pin, if it moves that way at all.
    let straights = attacks::straights(king);
    let sliding = board.straight_sliders() & straights | board.diagonal_sliders() & !straights;
    for from in pinned & sliding {
        sink.piece(from, attacks::queen(from, occupied) & attacks::line(king, from) & allowed);
    }
}

#[inline(always)]
fn constraints(us: Color, position: &Position, king: Square) -> Constraints {
    let board = &position.board;
    let (ours, theirs) = (board.by_color(us), board.by_color(!us));
    let leapers = attacks::knight(king) & board.by_role(Role::Knight)
        | attacks::pawns(us, Bitboard::of(king)) & board.by_role(Role::Pawn);
    let [west, east] = attacks::diagonals(king, us);
    let snipers = (west | east) & board.diagonal_sliders()
        | attacks::straights(king) & board.straight_sliders();

    let (mut checkers, mut pinned) = (leapers & theirs, Bitboard::EMPTY);
    for sniper in snipers & theirs {
        let shields = attacks::between(king, sniper) & board.occupied();
        checkers |= if shields.is_empty() { Bitboard::of(sniper) } else { Bitboard::EMPTY };
        pinned |= if shields.has_several() { Bitboard::EMPTY } else { shields };
    }
    let allowed = match checkers.first() {
        None => !ours,
        Some(_) if checkers.has_several() => Bitboard::EMPTY,
        Some(checker) => attacks::between(king, checker) | checkers,
    };
    Constraints { checkers, pinned: pinned & ours, allowed }
}

#[inline(always)]
fn pawn_moves(us: Color, position: &Position, king: Square, limits: &Constraints) -> PawnMoves {
    let board = &position.board;
    let pawns = board.by_piece(Role::Pawn.of(us));
    let free_along = |line: Bitboard| pawns & (!limits.pinned | line);
    let [west, east] = attacks::diagonals(king, us);
    let (empty, prey) = (!board.occupied(), board.by_color(!us) & limits.allowed);

    let steps = free_along(Bitboard::file_of(king)).forward(us) & empty;
    let mut moves = PawnMoves {
        steps: steps & limits.allowed,
        double_steps: (steps & Bitboard::rank_for(us, 2)).forward(us) & empty & limits.allowed,
        west_captures: free_along(west).west().forward(us) & prey,
        east_captures: free_along(east).east().forward(us) & prey,
    };
    if let Some(target) = position.en_passant {
        let capturers = position.en_passant_capturers(target).forward(us);
        moves.west_captures |= capturers.west() & Bitboard::of(target);
        moves.east_captures |= capturers.east() & Bitboard::of(target);
    }
    moves
}

#[inline(always)]
fn king_targets(us: Color, position: &Position, king: Square, limits: &Constraints) -> Bitboard {
    let board = &position.board;
    let attacked = attacked_by(!us, position, board.occupied() ^ Bitboard::of(king));
    let mut targets = attacks::king(king) & !(board.by_color(us) | attacked);

    // In Chess960 the castling rook may be all that shields the king's new square.
    let rooks = position.castling_rooks & Bitboard::rank_for(us, 0) & !limits.pinned;
    if !rooks.is_empty() && limits.checkers.is_empty() {
        // A rook that the king does not see along the rank is blocked in any case.
        for rook in rooks & attacks::rook(king, board.occupied()) {
            let castling = Castling::new(king, rook);
            if !castling.is_blocked(board.occupied()) && !castling.king_path().intersects(attacked)
            {
                targets |= Bitboard::of(position.castling_target(castling));
            }
        }
    }
    targets
}

#[inline(always)]
fn attacked_by(them: Color, position: &Position, occupied: Bitboard) -> Bitboard {
    let (board, theirs) = (&position.board, position.board.by_color(them));
    attacks::pawns(them, theirs & board.by_role(Role::Pawn))
        | attacks::knights(theirs & board.by_role(Role::Knight))
        | attacks::king(position.king(them))
        | attacks::sliders(
            theirs & board.straight_sliders(),
            theirs & board.diagonal_sliders(),
            occupied,
        )
}
