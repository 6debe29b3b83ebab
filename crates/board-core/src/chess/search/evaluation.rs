//! What a position is worth without search: a weighted count of its features, blended between
//! middlegame and endgame by the material that is left.

use super::{
    features::{Tally, count_features, sign},
    term::Term,
};
use crate::chess::{Bitboard, Color, Position, Role};

/// The phase of the opening position. Bare kings and pawns are at 0.
pub const FULL_PHASE: i32 = 24;
/// The scale of an endgame that is as easy to win as it looks.
pub const FULL_SCALE: i32 = 64;

/// The worth of the features so far, in the middlegame and in the endgame.
struct Sum(i32, i32);

impl Tally for Sum {
    #[inline(always)]
    fn add(&mut self, term: &Term, grade: usize, count: i32) {
        let (middle, end) = term.weights[grade];
        self.0 += count * i32::from(middle);
        self.1 += count * i32::from(end);
    }
}

/// The position's worth in centipawns to the side to move.
#[inline(always)]
pub fn evaluate(position: &Position) -> i32 {
    let mut sum = Sum(0, 0);
    count_features(position, &mut sum);
    let Sum(middle, end) = sum;
    let (phase, leader) = (phase(position), if end > 0 { Color::White } else { Color::Black });
    let end = (end + mating_drive(position)) * scale(position, leader) / FULL_SCALE;
    sign(position.turn()) * (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE
}

/// How much of a middlegame this is.
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    force(position, Bitboard::FULL, [1, 1, 2, 4]).min(FULL_PHASE)
}

/// How much of `leader`'s endgame advantage can be turned into a win.
#[inline(always)]
pub fn scale(position: &Position, leader: Color) -> i32 {
    let board = position.board();
    let pawns = board.by_piece(Role::Pawn.of(leader)).len() as i32;
    let worth = |color| force(position, board.by_color(color), [3, 3, 5, 9]);
    let (ours, theirs) = (worth(leader), worth(!leader));
    let bishops = board.by_role(Role::Bishop);
    let opposite_bishops =
        (ours, theirs, bishops.len()) == (3, 3, 2) && (bishops & Bitboard::LIGHT).len() == 1;
    let two_knights = ours == 6 && board.by_piece(Role::Knight.of(leader)).len() == 2;
    match pawns {
        0 if ours <= 3 || two_knights => 1,
        0 if ours - theirs <= 3 => 10,
        _ if opposite_bishops => 16 + 4 * pawns,
        _ if ours - theirs > 3 => FULL_SCALE,
        _ => (40 + 6 * pawns).min(FULL_SCALE),
    }
}

/// The knights, bishops, rooks and queens on `squares`, at these prices.
#[inline(always)]
fn force(position: &Position, squares: Bitboard, [n, b, r, q]: [i32; 4]) -> i32 {
    let count = |role| (position.board().by_role(role) & squares).len() as i32;
    n * count(Role::Knight)
        + b * count(Role::Bishop)
        + r * count(Role::Rook)
        + q * count(Role::Queen)
}

/// Against a bare king: follow it, and drive it to a corner that the bishop can reach, if any.
#[inline(always)]
fn mating_drive(position: &Position) -> i32 {
    let board = position.board();
    let Some(bare) = Color::ALL.into_iter().find(|&color| board.by_color(color).len() == 1) else {
        return 0;
    };
    let (king, bishops) = (position.king(bare), board.by_role(Role::Bishop));
    let (file, rank) = (i32::from(king.file()), i32::from(king.rank()));
    let cornered = match bishops.first() {
        Some(bishop) if Bitboard::LIGHT.contains(bishop) => 3 * (file - rank).abs(),
        Some(_) => 3 * (file + rank - 7).abs(),
        None => (2 * file - 7).abs() + (2 * rank - 7).abs(),
    };
    let near = 7 - i32::from(king.distance(position.king(!bare)));
    let has_pawns = !board.by_role(Role::Pawn).is_empty();
    if has_pawns { 0 } else { sign(!bare) * (10 * cornered + 16 * near) }
}
