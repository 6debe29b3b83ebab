//! The order in which moves are tried. Alpha-beta cuts off sooner when the best move comes first.

use alloc::{vec, vec::Vec};

use arrayvec::ArrayVec;

use super::exchange::{gains, price};
use crate::chess::{
    attacks,
    bitboard::Bitboard,
    legal_moves::LegalMoves,
    moves::{Move, PROMOTIONS},
    piece::Role,
    position::Position,
    square::Square,
};

/// The capacity of a list of moves, which is more than any position has.
const MAX_MOVES: usize = 320;
/// No history score goes beyond this, in either direction.
const MAX_HISTORY_SCORE: i32 = 16_384;
const GOOD_CAPTURE: i32 = 1_000_000;
const KILLER: i32 = 500_000;
/// What a direct check adds to a quiet move's history score.
const CHECK: i32 = 12_000;
const BAD_CAPTURE: i32 = -1_000_000;
const PIECE_TOS: usize = 2 * 6 * 64;

/// A move as its piece and its destination, by which moves in different positions are compared.
/// 0 would be a white pawn going to a1, so it stands for no move.
#[derive(Clone, Copy, Default)]
pub(super) struct PieceTo(u16);

impl PieceTo {
    #[inline]
    pub fn of(position: &Position, mv: Move) -> Self {
        let piece = 6 * position.turn() as u16 + position.board().role_on(mv.from()) as u16;
        Self(64 * piece + mv.to().index() as u16)
    }

    pub fn to(self) -> Square {
        Square::wrapping(self.0.into())
    }
}

/// The history heuristic: how often each quiet move has caused a cutoff, in any position and as the
/// continuation of each earlier move.
#[derive(Clone)]
pub(super) struct HistoryScores {
    by_squares: Vec<i16>,
    by_continuation: Vec<i16>,
}

impl HistoryScores {
    pub fn new() -> Self {
        Self { by_squares: vec![0; 2 * 64 * 64], by_continuation: vec![0; PIECE_TOS * PIECE_TOS] }
    }

    pub fn clear(&mut self) {
        self.by_squares.fill(0);
        self.by_continuation.fill(0);
    }

    #[inline]
    fn indices(position: &Position, mv: Move, recent: [PieceTo; 2]) -> (usize, [usize; 2]) {
        let squares = (position.turn() as usize * 64 + mv.from().index()) * 64 + mv.to().index();
        let piece_to = usize::from(PieceTo::of(position, mv).0);
        (squares, recent.map(|earlier| usize::from(earlier.0) * PIECE_TOS + piece_to))
    }

    /// The history score of `mv` when the last two moves were `recent`.
    #[inline]
    pub fn of(&self, position: &Position, mv: Move, recent: [PieceTo; 2]) -> i32 {
        let (squares, [reply, sequel]) = Self::indices(position, mv, recent);
        i32::from(self.by_squares[squares])
            + i32::from(self.by_continuation[reply])
            + i32::from(self.by_continuation[sequel])
    }

    /// Adds `bonus` to a move's history score. The nearer the score is to its limit, the less it moves.
    pub fn reward(&mut self, position: &Position, mv: Move, recent: [PieceTo; 2], bonus: i32) {
        let add = |score: &mut i16| {
            *score += (bonus - i32::from(*score) * bonus.abs() / MAX_HISTORY_SCORE) as i16
        };
        let (squares, after) = Self::indices(position, mv, recent);
        add(&mut self.by_squares[squares]);
        after.into_iter().for_each(|place| add(&mut self.by_continuation[place]));
    }
}

/// Whether a move neither captures nor promotes.
#[inline]
pub(super) fn is_quiet(position: &Position, mv: Move) -> bool {
    position.captures(mv).is_none() && mv.promotion().is_none()
}

/// Where the piece on `from` would attack the enemy king.
#[inline]
fn checking_squares(position: &Position, from: Square) -> Bitboard {
    let (board, them) = (position.board(), !position.turn());
    attacks::of(board.role_on(from).of(them), position.king(them), board.occupied())
}

/// Which quiet moves are worth trying.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quiets {
    All,
    /// Those whose piece attacks the king from where it lands.
    Checks,
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    HashMove,
    Captures,
    Quiets,
}

/// Hands out the hash move, good captures, quiet moves by history score, and then bad captures.
/// A cutoff usually comes early, so each kind is scored only when its turn comes.
pub(super) struct Picker<'a> {
    position: &'a Position,
    legal: &'a LegalMoves,
    hash_move: Option<Move>,
    killer: Option<Move>,
    recent: [PieceTo; 2],
    stage: Stage,
    is_first: bool,
    quiets: Quiets,
    wants_bad_captures: bool,
    scored: ArrayVec<(i32, Move), MAX_MOVES>,
}

impl<'a> Picker<'a> {
    #[inline]
    pub fn new(
        position: &'a Position,
        legal: &'a LegalMoves,
        hash_move: Option<Move>,
        killer: Option<Move>,
        recent: [PieceTo; 2],
    ) -> Self {
        Self {
            position,
            legal,
            hash_move: hash_move.filter(|&mv| legal.contains(mv)),
            killer,
            recent,
            stage: Stage::HashMove,
            is_first: true,
            quiets: Quiets::All,
            wants_bad_captures: true,
            scored: ArrayVec::new(),
        }
    }

    /// From now on, hands out only these quiet moves.
    pub fn narrow(&mut self, quiets: Quiets) {
        if core::mem::replace(&mut self.quiets, quiets) != quiets && self.stage == Stage::Quiets {
            let position = self.position;
            self.scored.retain(|&mut (score, mv)| {
                score < BAD_CAPTURE / 2
                    || quiets == Quiets::Checks
                        && checking_squares(position, mv.from()).contains(mv.to())
            });
        }
    }

    /// Hands out good captures, queen promotions and these quiet moves only.
    pub fn keep_to_good_captures(&mut self, quiets: Quiets) {
        (self.quiets, self.wants_bad_captures) = (quiets, false);
        self.hash_move = self.hash_move.filter(|&mv| !is_quiet(self.position, mv));
    }

    pub fn next(&mut self, history_scores: &HistoryScores) -> Option<Move> {
        if core::mem::take(&mut self.is_first) && self.hash_move.is_some() {
            return self.hash_move;
        }
        if self.stage == Stage::HashMove {
            self.stage = Stage::Captures;
            self.score_captures();
        }
        while self.stage == Stage::Captures {
            match self.best().filter(|&at| self.scored[at].0 > 0) {
                Some(at) if gains(self.position, self.scored[at].1, 0) => {
                    return Some(self.scored.swap_remove(at).1);
                }
                Some(at) => self.scored[at].0 += BAD_CAPTURE - GOOD_CAPTURE,
                None => {
                    if !self.wants_bad_captures {
                        self.scored.clear();
                    }
                    self.stage = Stage::Quiets;
                    self.score_quiets(history_scores);
                }
            }
        }
        self.best().map(|at| self.scored.swap_remove(at).1)
    }

    fn best(&self) -> Option<usize> {
        let ranked = |(at, &(score, _)): (usize, &(i32, Move))| i64::from(score) << 16 | at as i64;
        self.scored.iter().enumerate().map(ranked).max().map(|best| usize::from(best as u16))
    }

    fn push(&mut self, score: i32, mv: Move) {
        if Some(mv) != self.hash_move && !self.scored.is_full() {
            self.scored.push((score, mv));
        }
    }

    /// Where a move of this role captures or promotes.
    fn tactical_targets(&self, role: Role) -> Bitboard {
        let prey = self.position.board().by_color(!self.position.turn());
        let en_passant = self.position.en_passant().map_or(Bitboard::EMPTY, Bitboard::of);
        if role == Role::Pawn { prey | en_passant | Bitboard::BACK_RANKS } else { prey }
    }

    /// The most valuable victim first, by the least valuable attacker.
    fn score_captures(&mut self) {
        for from in self.legal.origins() {
            let role = self.position.board().role_on(from);
            for to in self.legal.targets(from) & self.tactical_targets(role) {
                let mv = Move::new(from, to);
                let score = self.position.captures(mv).map_or(0, price) - role as i32;
                if role != Role::Pawn || !Bitboard::BACK_RANKS.contains(to) {
                    self.push(GOOD_CAPTURE + score, mv);
                    continue;
                }
                for promotion in PROMOTIONS {
                    let kind = if promotion == Role::Queen { GOOD_CAPTURE } else { BAD_CAPTURE };
                    self.push(kind + score + price(promotion), mv.promoting_to(promotion));
                }
            }
        }
    }

    fn score_quiets(&mut self, history_scores: &HistoryScores) {
        if self.quiets == Quiets::None {
            return;
        }
        for from in self.legal.origins() {
            let tactical = self.tactical_targets(self.position.board().role_on(from));
            let checks = checking_squares(self.position, from);
            let wanted = if self.quiets == Quiets::All { !tactical } else { checks & !tactical };
            for to in self.legal.targets(from) & wanted {
                let mv = Move::new(from, to);
                let history_score = history_scores.of(self.position, mv, self.recent)
                    + CHECK * i32::from(checks.contains(to));
                self.push(if Some(mv) == self.killer { KILLER } else { history_score }, mv);
            }
        }
    }
}
