//! The solver.

mod fraction;
mod residue;
mod same;
mod search;
mod tree;
mod write;

use alloc::vec::Vec;
use core::ops::ControlFlow;

pub(crate) use fraction::Exact;
pub(crate) use search::{Twins, each_solution};
pub(crate) use tree::Tree;
use write::Clutter;

use crate::{expression::Expression, hand::Hand};

/// Whether the hand can make `target` with `+ - * /` and parentheses, using each card once.
///
/// ```
/// assert!(!point24_core::is_solvable(&"1 1 1 1".parse()?, 24));
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn is_solvable(hand: &Hand, target: i64) -> bool {
    let stop = |_| ControlFlow::Break(());
    each_solution(hand.sorted().numbers(), target, Twins::Alike, stop).is_break()
}

/// The distinct solutions, simplest first, with no needless parentheses.
///
/// Two solutions are the same if they are algebraically identical with one variable for each card
/// value, or become so once every factor or divisor worth 1 and every term worth 0 is dropped, or
/// are linked by a chain of such pairs. A minus always stands between two values.
///
/// How each solution is written, and their order, may improve between releases.
///
/// ```
/// let solutions = point24_core::solve(&"3 3 8 8".parse()?, 24);
/// assert_eq!(solutions, ["8/(3-8/3)".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(hand: &Hand, target: i64) -> Vec<Expression> {
    let hand = hand.sorted();
    let (sorted, mut trees) = (hand.numbers(), Vec::with_capacity(32));
    let _ = each_solution(sorted, target, Twins::Alike, |tree| {
        trees.push(tree);
        ControlFlow::Continue(())
    });
    if trees.is_empty() {
        return Vec::new();
    }

    // Taking needless parentheses out of a tree gives another of its class, so the tree with the
    // fewest has none.
    let mut plainest = alloc::vec![None; trees.len()];
    for (&tree, class) in trees.iter().zip(same::classes(&trees, sorted)) {
        let clutter = Clutter::of(tree, sorted);
        let rival = (clutter.parentheses, clutter, tree);
        plainest[class] = Some(plainest[class].map_or(rival, |best| rival.min(best)));
    }
    let mut solutions: Vec<_> = plainest.into_iter().flatten().collect();
    solutions.sort_unstable_by_key(|&(_, clutter, tree)| (clutter, tree));
    solutions.into_iter().map(|(.., tree)| write::expression(tree, sorted)).collect()
}
