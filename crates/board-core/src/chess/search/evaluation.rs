//! What a position is worth without search: a weighted count of its features, blended between
//! middlegame and endgame by the material that is left.

use super::{
    endgames,
    features::{Tally, count_features, sign},
    term::Term,
};
use crate::chess::{Bitboard, Color, Position, Role};

/// The phase of the opening position. Bare kings and pawns are at 0.
pub const FULL_PHASE: i32 = 24;
/// Textbook endings are looked for up to this phase (queen against rook) if the defender has pawns.
const TEXTBOOK_PHASE: i32 = 6;
/// The value of [`scale`] that leaves an endgame advantage undiminished.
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
    let end = end * scale(position, leader) / FULL_SCALE;
    let mut lead = sign(leader) * (middle * phase + end * (FULL_PHASE - phase)) / FULL_PHASE;
    if may_be_textbook(position, !leader) {
        lead = endgames::correct(position, leader, lead);
    }
    if position.turn() == leader { lead } else { -lead }
}

/// Whether so little is left that the position may be a textbook ending for the `defender`.
#[inline(always)]
pub(super) fn may_be_textbook(position: &Position, defender: Color) -> bool {
    phase(position) <= TEXTBOOK_PHASE
        || position.board().by_piece(Role::Pawn.of(defender)).is_empty()
}

/// The game's phase, from 0 with only kings and pawns to [`FULL_PHASE`] with all the pieces.
#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    count_pieces(position, Bitboard::FULL, [1, 1, 2, 4]).min(FULL_PHASE)
}

/// How much of `leader`'s endgame advantage can be turned into a win.
#[inline(always)]
pub fn scale(position: &Position, leader: Color) -> i32 {
    let board = position.board();
    let pawns = board.by_piece(Role::Pawn.of(leader)).len() as i32;
    let (ours, theirs) = (piece_material(position, leader), piece_material(position, !leader));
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

/// The worth of `color`'s pieces other than pawns, in pawns.
#[inline(always)]
pub(super) fn piece_material(position: &Position, color: Color) -> i32 {
    count_pieces(position, position.board().by_color(color), [3, 3, 5, 9])
}

/// The knights, bishops, rooks and queens on `squares`, at these prices.
#[inline(always)]
fn count_pieces(position: &Position, squares: Bitboard, [n, b, r, q]: [i32; 4]) -> i32 {
    let count = |role| (position.board().by_role(role) & squares).len() as i32;
    n * count(Role::Knight)
        + b * count(Role::Bishop)
        + r * count(Role::Rook)
        + q * count(Role::Queen)
}
