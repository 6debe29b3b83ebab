use core::{fmt, iter::FusedIterator};

use super::{
    bitboard::{Bitboard, Squares},
    cpu::with_bit_instructions,
    movegen::{PawnMoves, Sink, generate},
    moves::{Move, PROMOTIONS},
    piece::{Color, Role},
    position::Position,
    square::Square,
};

/// The legal moves of a position, always in the order of [`Move`].
///
/// ```
/// use board_core::chess::{Position, Square};
///
/// let moves = Position::default().legal_moves();
/// assert_eq!(moves.len(), 20);
/// assert!(moves.targets(Square::G1).into_iter().eq([Square::F3, Square::H3]));
/// ```
#[derive(Clone)]
pub struct LegalMoves {
    /// By origin. Only the entries of `origins` mean anything, so refilling need not clear it.
    targets: [Bitboard; 64],
    origins: Bitboard,
    /// The pawns that are one step from the last rank.
    promoting: Bitboard,
    len: usize,
}

impl Position {
    /// The legal moves.
    #[inline]
    pub fn legal_moves(&self) -> LegalMoves {
        let mut moves = LegalMoves::NONE;
        with_bit_instructions(
            #[inline(always)]
            || moves.refill(self),
        );
        moves
    }
}

impl LegalMoves {
    pub(super) const NONE: Self = Self {
        targets: [Bitboard::EMPTY; 64],
        origins: Bitboard::EMPTY,
        promoting: Bitboard::EMPTY,
        len: 0,
    };

    /// How many moves there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is none: checkmate or stalemate.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The pieces that can move.
    #[inline]
    pub fn origins(&self) -> Bitboard {
        self.origins
    }

    /// Where the piece on `from` can go.
    #[inline(always)]
    pub fn targets(&self, from: Square) -> Bitboard {
        if self.origins.contains(from) { self.targets[from.index()] } else { Bitboard::EMPTY }
    }

    /// Whether `mv` is one of them.
    #[inline(always)]
    pub fn contains(&self, mv: Move) -> bool {
        let promotes = self.promoting.contains(mv.from());
        self.targets(mv.from()).contains(mv.to())
            && mv.promotion().map_or(!promotes, |role| promotes && role != Role::King)
    }

    /// The move at `index` in the order, found without listing those before it.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Move> {
        with_bit_instructions(
            #[inline(always)]
            || self.nth(index),
        )
    }

    /// The moves in order.
    #[inline(always)]
    pub fn iter(&self) -> LegalMovesIter<'_> {
        LegalMovesIter { moves: self, cursor: Cursor::new(self) }
    }

    #[inline(always)]
    fn nth(&self, mut index: usize) -> Option<Move> {
        for from in self.origins {
            let targets = self.targets[from.index()];
            let each = if self.promoting.contains(from) { PROMOTIONS.len() } else { 1 };
            if let Some(later) = index.checked_sub(each * targets.len()) {
                index = later;
            } else if each == 1 {
                return Some(Move::new(from, targets.into_iter().nth(index)?));
            } else {
                let to = targets.into_iter().nth(index / PROMOTIONS.len())?;
                return Some(
                    Move::new(from, to).promoting_to(PROMOTIONS[index % PROMOTIONS.len()]),
                );
            }
        }
        None
    }

    /// Replaces the moves with those of `position`.
    #[inline(always)]
    pub(super) fn refill(&mut self, position: &Position) {
        (self.origins, self.len) = (Bitboard::EMPTY, 0);
        generate(position, self);
    }
}

impl Sink for LegalMoves {
    #[inline(always)]
    fn piece(&mut self, from: Square, targets: Bitboard) {
        self.targets[from.index()] = targets;
        self.origins |= Bitboard::from_bits(u64::from(!targets.is_empty()) << from.index());
        self.len += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, us: Color, moves: PawnMoves) {
        let PawnMoves { steps, double_steps, west_captures, east_captures } = moves;
        let ahead = steps | double_steps.forward(!us) | west_captures.east() | east_captures.west();
        let pawns = ahead.forward(!us);
        for from in pawns {
            let ahead = Bitboard::of(from).forward(us);
            self.targets[from.index()] = ahead & steps
                | ahead.forward(us) & double_steps
                | ahead.west() & west_captures
                | ahead.east() & east_captures;
        }
        self.origins |= pawns;
        self.promoting = pawns & Bitboard::rank_for(us, 6);
        self.len += moves.count();
    }
}

impl fmt::Debug for LegalMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

/// A place in the order of some legal moves.
#[derive(Clone, Debug)]
struct Cursor {
    origins: Squares,
    from: Square,
    targets: Squares,
    /// The promotion that was given last, while others to its square are still to come.
    promotion: Option<Move>,
}

impl Cursor {
    #[inline(always)]
    fn new(moves: &LegalMoves) -> Self {
        let (origins, targets) = (moves.origins.into_iter(), Bitboard::EMPTY.into_iter());
        Self { origins, from: Square::A1, targets, promotion: None }
    }

    #[inline(always)]
    fn advance(&mut self, moves: &LegalMoves) -> Option<Move> {
        if let Some(last) = self.promotion {
            let role = PROMOTIONS[last.promotion()? as usize % PROMOTIONS.len()];
            self.promotion = (role != Role::Queen).then_some(last.promoting_to(role));
            return Some(last.promoting_to(role));
        }
        let to = match self.targets.next() {
            Some(to) => to,
            None => {
                self.from = self.origins.next()?;
                self.targets = moves.targets[self.from.index()].into_iter();
                self.targets.next()?
            }
        };
        let mv = Move::new(self.from, to);
        if moves.promoting.contains(self.from) {
            self.promotion = Some(mv.promoting_to(Role::Knight));
            return self.promotion;
        }
        Some(mv)
    }
}

/// The moves of a borrowed [`LegalMoves`].
#[derive(Clone, Debug)]
pub struct LegalMovesIter<'a> {
    moves: &'a LegalMoves,
    cursor: Cursor,
}

impl Iterator for LegalMovesIter<'_> {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.cursor.advance(self.moves)
    }
}

impl FusedIterator for LegalMovesIter<'_> {}

impl<'a> IntoIterator for &'a LegalMoves {
    type Item = Move;
    type IntoIter = LegalMovesIter<'a>;

    #[inline(always)]
    fn into_iter(self) -> LegalMovesIter<'a> {
        self.iter()
    }
}

/// The moves of an owned [`LegalMoves`].
#[derive(Clone, Debug)]
pub struct LegalMovesIntoIter {
    moves: LegalMoves,
    cursor: Cursor,
}

impl Iterator for LegalMovesIntoIter {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        self.cursor.advance(&self.moves)
    }
}

impl FusedIterator for LegalMovesIntoIter {}

impl IntoIterator for LegalMoves {
    type Item = Move;
    type IntoIter = LegalMovesIntoIter;

    #[inline]
    fn into_iter(self) -> LegalMovesIntoIter {
        LegalMovesIntoIter { cursor: Cursor::new(&self), moves: self }
    }
}
