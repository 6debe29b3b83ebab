//! The solver.

mod fraction;
mod needs;
mod problem;
mod residue;
mod same;
mod search;
mod tree;
mod values;
mod write;

use alloc::vec::Vec;
use core::{cmp::min_by_key, ops::ControlFlow};

pub(crate) use fraction::Exact;
use fraction::Integer;
pub(crate) use problem::Problem;
use same::{Classes, Forms};
pub(crate) use search::{Twins, each_candidate};
pub(crate) use tree::Tree;
pub(crate) use values::each_whole_value;
use write::Clutter;

use crate::{expression::Expression, hand::Hand, rational::Precedence};

/// Whether the hand can make `target` with `+ - * /` and parentheses, using each card once. A
/// leading minus is allowed, as it is in an answer.
///
/// ```
/// assert!(!point24_core::is_solvable(&"1 1 1 1".parse()?, 24));
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn is_solvable(hand: &Hand, target: i64) -> bool {
    is_solvable_without_negation(hand, opposite_of_negative(target).unwrap_or(target))
}

/// The target to solve for and then negate, if `target` is negative.
///
/// A solution with a subtraction in it changes its sign when some operands are swapped. So only a
/// negative target may need a leading minus, and it can be made exactly when its opposite can.
pub(crate) fn opposite_of_negative(target: i64) -> Option<i64> {
    target.checked_neg().filter(|&opposite| opposite > 0)
}

/// Whether a solution needs no leading minus. Seeded deals are frozen, and have only such hands.
pub(crate) fn is_solvable_without_negation(hand: &Hand, target: i64) -> bool {
    let problem = Problem::new(hand, target);
    let stop_at_a_solution = |tree| match problem.fold::<i128, _>(tree, |_| (), |_, _, _, _| ()) {
        Some(()) => ControlFlow::Break(()),
        None => ControlFlow::Continue(()),
    };
    each_candidate(&problem, Twins::Alike, stop_at_a_solution).is_break()
}

/// The distinct solutions, simplest first, with no needless parentheses.
///
/// Two solutions are the same if they are algebraically identical with one variable for each card
/// value, or become so once every factor or divisor worth 1 and every term worth 0 is dropped, or
/// are linked by a chain of such pairs. A minus stands between two values, unless a negative
/// target can be made only as `-(…)`.
///
/// How each solution is written, and their order, may improve between releases.
///
/// ```
/// let solutions = point24_core::solve(&"3 3 8 8".parse()?, 24);
/// assert_eq!(solutions, ["8/(3-8/3)".parse()?]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(hand: &Hand, target: i64) -> Vec<Expression> {
    let making = |target| distinct(&Problem::new(hand, target), |_| true);
    match (making(target), opposite_of_negative(target)) {
        (found, Some(opposite)) if found.is_empty() => {
            making(opposite).into_iter().map(Expression::negated).collect()
        }
        (found, _) => found,
    }
}

/// The distinct solutions among the trees that are `allowed`.
pub(crate) fn distinct(problem: &Problem, allowed: impl Fn(Tree) -> bool) -> Vec<Expression> {
    match problem.is_small() {
        true => distinct_in::<i64>(problem, allowed),
        false => distinct_in::<i128>(problem, allowed),
    }
}

fn distinct_in<N: Integer>(problem: &Problem, allowed: impl Fn(Tree) -> bool) -> Vec<Expression> {
    let (mut found, mut classes) = (Vec::with_capacity(32), Classes::new());
    let variables = same::variables(problem.numbers());
    let _ = each_candidate(problem, Twins::Alike, |tree| {
        let mut clutter = Clutter::default();
        let card = |place: usize| (Forms::card(variables[place]), Precedence::Number);
        let fold = || {
            problem.fold::<N, _>(tree, card, |left, operator, right, value| {
                clutter.add(left.folded.1, operator, right.folded.1, value);
                let forms = Forms::join(
                    (&left.folded.0, left.value),
                    operator,
                    (&right.folded.0, right.value),
                );
                (forms, operator.precedence())
            })
        };
        if let Some(Some((forms, _))) = allowed(tree).then(fold) {
            classes.add(&forms);
            found.push((clutter, tree));
        }
        ControlFlow::Continue(())
    });
    if found.is_empty() {
        return Vec::new();
    }

    // Represent each class of equal solutions by its tree with the fewest parentheses. That tree
    // has no needless ones, since removing them would give another tree of the same class.
    let classes = classes.finish();
    let plainness = |(clutter, tree): (Clutter, Tree)| (clutter.parentheses(), clutter, tree);
    for (place, &first) in classes.iter().enumerate() {
        found[first] = min_by_key(found[first], found[place], |&solution| plainness(solution));
    }
    let mut places = 0..;
    found.retain(|_| places.next().is_some_and(|place| classes[place] == place));
    found.sort_unstable();
    found.iter().filter_map(|&(_, tree)| write::expression::<N>(tree, problem)).collect()
}
