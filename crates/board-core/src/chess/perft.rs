use alloc::vec::Vec;

use super::{
    bitboard::Bitboard,
    cpu::with_bit_instructions,
    legal_moves::LegalMoves,
    movegen::{PawnMoves, Sink, SliderMoves, generate_for},
    moves::{Move, PROMOTIONS},
    piece::{Color, Role},
    position::Position,
    square::Square,
};

impl Position {
    /// How many sequences of `depth` legal moves start here. Draws by rule do not end one.
    ///
    /// ```
    /// assert_eq!(board_core::chess::Position::default().perft(3), 8902);
    /// ```
    pub fn perft(&self, depth: u8) -> u64 {
        match depth {
            0 => 1,
            1 => self.legal_moves().len() as u64,
            2 => self.perft_of_two(),
            _ => self.successors().map(|(_, next)| next.perft(depth - 1)).sum(),
        }
    }

    /// Each legal move with its share of [`perft`](Self::perft). At depth 0 there are none.
    pub fn divide(&self, depth: u8) -> Vec<(Move, u64)> {
        let Some(rest) = depth.checked_sub(1) else { return Vec::new() };
        self.successors().map(|(mv, next)| (mv, next.perft(rest))).collect()
    }

    /// Each legal move with the position that it leads to. No move is checked twice, so this is
    /// the quick way to walk a tree.
    #[inline]
    pub fn successors(&self) -> impl Iterator<Item = (Move, Self)> + Clone + use<> {
        let position = *self;
        self.legal_moves().into_iter().map(move |mv| {
            let mut next = position;
            next.make(mv);
            (mv, next)
        })
    }

    /// The last two plies, where nearly all the time goes. The leaves are counted, not listed.
    fn perft_of_two(&self) -> u64 {
        with_bit_instructions(
            #[inline(always)]
            || match self.turn {
                Color::White => self.perft_of_two_for(Color::White),
                Color::Black => self.perft_of_two_for(Color::Black),
            },
        )
    }

    #[inline(always)]
    fn perft_of_two_for(&self, us: Color) -> u64 {
        let (mut moves, mut leaves) = (LegalMoves::NONE, Count(0));
        generate_for(us, self, &mut moves);
        for from in moves.origins() {
            let piece = self.board.role_on(from).of(us);
            let promotes = piece.role() == Role::Pawn && from.rank_for(us) == 6;
            for &role in if promotes { &PROMOTIONS[..] } else { &[Role::Pawn] } {
                for to in moves.targets(from) {
                    let mut next = Self { turn: us, ..*self };
                    next.make_with(piece, Move::new(from, to).promoting_to(role));
                    generate_for(!us, &next, &mut leaves);
                }
            }
        }
        leaves.0 as u64
    }
}

struct Count(usize);

impl Sink for Count {
    #[inline(always)]
    fn piece(&mut self, _: Square, targets: Bitboard) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn pawns(&mut self, _: Color, moves: PawnMoves) {
        self.0 += moves.count();
    }

    #[inline(always)]
    fn sliders(&mut self, moves: SliderMoves) {
        match moves.count() {
            Some(count) => self.0 += count,
            None => moves.give_each(self),
        }
    }
}
