//! The solver.

mod fraction;
mod problem;
mod residue;
mod same;
mod search;
mod tree;
mod write;

use alloc::vec::Vec;
use core::ops::ControlFlow;

pub(crate) use fraction::Exact;
pub(crate) use problem::Problem;
use same::Forms;
pub(crate) use search::{Twins, each_candidate};
pub(crate) use tree::Tree;
use write::Clutter;

use crate::{expression::Expression, hand::Hand, rational::Precedence};

/// Whether the hand can make `target` with `+ - * /` and parentheses, using each card once.
///
/// ```
/// assert!(!point24_core::is_solvable(&"1 1 1 1".parse()?, 24));
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn is_solvable(hand: &Hand, target: i64) -> bool {
    let problem = Problem::new(hand, target);
    let stop_at_a_solution = |tree| match problem.fold(tree, |_| (), |_, _, _, _| ()) {
        Some(()) => ControlFlow::Break(()),
        None => ControlFlow::Continue(()),
    };
    each_candidate(&problem, Twins::Alike, stop_at_a_solution).is_break()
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
    distinct(&Problem::new(hand, target), |_| true)
}

/// The distinct solutions among the trees that are `allowed`.
pub(crate) fn distinct(problem: &Problem, allowed: impl Fn(Tree) -> bool) -> Vec<Expression> {
    let mut found = Vec::with_capacity(16);
    let _ = each_candidate(problem, Twins::Alike, |tree| {
        found.extend(allowed(tree).then(|| Solution::of(tree, problem)).flatten());
        ControlFlow::Continue(())
    });
    if found.is_empty() {
        return Vec::new();
    }

    // Taking needless parentheses out of a tree gives another of its class, so the tree with the
    // fewest has none.
    let mut plainest = alloc::vec![None; found.len()];
    for (solution, class) in found.iter().zip(same::classes(found.iter().map(|s| s.forms))) {
        let rival = (solution.clutter.parentheses, solution.clutter, solution.tree);
        plainest[class] = Some(plainest[class].map_or(rival, |best| rival.min(best)));
    }
    let mut distinct: Vec<_> = plainest.into_iter().flatten().collect();
    distinct.sort_unstable_by_key(|&(_, clutter, tree)| (clutter, tree));
    distinct.into_iter().filter_map(|(.., tree)| write::expression(tree, problem)).collect()
}

struct Solution {
    tree: Tree,
    forms: Forms,
    clutter: Clutter,
}

impl Solution {
    /// All that is to be known of a tree, in one walk.
    fn of(tree: Tree, problem: &Problem) -> Option<Self> {
        let mut clutter = Clutter::default();
        let card = |place| (Forms::card(place, problem.numbers()), Precedence::Number);
        let (forms, _) = problem.fold(tree, card, |left, operator, right, value| {
            clutter.add(left.folded.1, operator, right.folded.1, value);
            let forms = Forms::join(left.map(|both| both.0), operator, right.map(|both| both.0));
            (forms, operator.precedence())
        })?;
        Some(Self { tree, forms, clutter })
    }
}
