//! Which moves deserve less than a full search.

use super::{analysis::DECISIVE, exchange::gains, transposition::Entry};
use crate::chess::{moves::Move, piece::Role, position::Position};

/// What is known of a position before its moves are tried.
pub(super) struct Node<'a> {
    pub position: &'a Position,
    pub depth: i32,
    pub ply: usize,
    /// Whether it is on the principal variation, where the exact score matters and not just a bound.
    pub is_pv: bool,
    /// `None` in check.
    pub static_score: Option<i32>,
    /// Whether the static score is higher than it was two plies ago.
    pub is_improving: bool,
    pub entry: Option<Entry>,
}

/// Whether the side to move has more than its king and pawns. If not, none of its moves is pruned,
/// as it has few moves and often just one defence.
#[inline]
pub(super) fn has_pieces(position: &Position) -> bool {
    let board = position.board();
    (board.by_color(position.turn()) & !board.by_role(Role::Pawn)).has_several()
}

/// The static score, or the stored score of an earlier search if its bound makes it more accurate.
pub(super) fn best_estimate(static_score: i32, entry: Option<Entry>, ply: usize) -> i32 {
    let better = entry.filter(|entry| entry.cuts_off(static_score, ply));
    better
        .map(|entry| entry.score(ply))
        .filter(|score| score.abs() < DECISIVE)
        .unwrap_or(static_score)
}

/// The late move reduction, in plies, of the move that is tried as number `count`. Only a quiet move
/// has a `history_score`.
pub(super) fn reduction(
    node: &Node,
    count: i32,
    history_score: Option<i32>,
    gives_check: bool,
) -> i32 {
    // Sixteen times the binary logarithm, interpolated linearly between powers of two.
    let log = |number: i32| {
        let whole = number.ilog2();
        16 * whole as i32 + ((16 * number) >> whole) - 16
    };
    if node.depth < 3 || count <= 1 + i32::from(node.is_pv) {
        return 0;
    }
    let usual = (900 + log(node.depth) * log(count)) / 1600;
    let adjusted = match history_score {
        Some(history_score) => usual + i32::from(!node.is_improving) - history_score / 8000,
        None => usual - 1,
    };
    (adjusted - i32::from(node.is_pv) - i32::from(gives_check)).clamp(0, node.depth - 1)
}

/// Whether a move near the leaves is too unlikely to reach `alpha` to be searched. Only a quiet move has a
/// `history_score`.
pub(super) fn is_prunable(
    node: &Node,
    mv: Move,
    history_score: Option<i32>,
    depth: i32,
    alpha: i32,
) -> bool {
    let Some(history_score) = history_score else {
        return node.depth <= 7 && !gains(node.position, mv, -110 * node.depth);
    };
    let is_futile = node.static_score.is_some_and(|score| score + 60 + 90 * depth <= alpha);
    depth <= 7
        && (is_futile
            || history_score < -4000 * node.depth
            || !gains(node.position, mv, -22 * depth * depth))
}
