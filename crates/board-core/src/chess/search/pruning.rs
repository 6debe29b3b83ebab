//! Which moves deserve less than a full search.

use super::{analysis::DECISIVE, exchange::gains, table::Entry};
use crate::chess::{moves::Move, position::Position};

/// What is known of a position before its moves are tried.
pub(super) struct Node<'a> {
    pub position: &'a Position,
    pub depth: i32,
    pub ply: usize,
    /// Whether its exact score matters, rather than one bound.
    pub is_principal: bool,
    pub static_score: Option<i32>,
    /// Whether it looks better than it did a move ago.
    pub is_improving: bool,
    pub entry: Option<Entry>,
}

/// The static score, or the remembered one where that is known to be nearer the truth.
pub(super) fn refine(static_score: i32, entry: Option<Entry>, ply: usize) -> i32 {
    let better = entry.filter(|entry| entry.settles(static_score, ply));
    better
        .map(|entry| entry.score(ply))
        .filter(|score| score.abs() < DECISIVE)
        .unwrap_or(static_score)
}

/// How many plies less the move in place `count` gets. Only a quiet move has a `merit`.
pub(super) fn reduction(node: &Node, count: i32, merit: Option<i32>, gives_check: bool) -> i32 {
    // Sixteen times the binary logarithm, straight between the powers of two.
    let log = |number: i32| {
        let whole = number.ilog2();
        16 * whole as i32 + ((16 * number) >> whole) - 16
    };
    if node.depth < 3 || count <= 1 + i32::from(node.is_principal) {
        return 0;
    }
    let usual = (900 + log(node.depth) * log(count)) / 1600;
    let adjusted = match merit {
        Some(merit) => usual + i32::from(!node.is_improving) - merit / 8000,
        None => usual - 1,
    };
    (adjusted - i32::from(node.is_principal) - i32::from(gives_check)).clamp(0, node.depth - 1)
}

/// Whether a move near the leaves cannot be expected to reach `alpha`. Only a quiet move has a
/// `merit`.
pub(super) fn is_hopeless(
    node: &Node,
    mv: Move,
    merit: Option<i32>,
    depth: i32,
    alpha: i32,
) -> bool {
    let Some(merit) = merit else {
        return node.depth <= 7 && !gains(node.position, mv, -110 * node.depth);
    };
    let is_futile = node.static_score.is_some_and(|score| score + 60 + 90 * depth <= alpha);
    depth <= 7
        && (is_futile
            || merit < -4000 * node.depth
            || !gains(node.position, mv, -22 * depth * depth))
}
