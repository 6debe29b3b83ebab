//! The numbers game of Countdown. [`Rules::Countdown`](crate::Rules::Countdown) solves and judges
//! it; this is what only Countdown has.

use alloc::{vec, vec::Vec};
use core::ops::ControlFlow;

use crate::{
    expression::{Expression, Token},
    hand::Hand,
    rational::Operator,
    solver::{Exact, Problem, Tree, distinct},
};

/// The value nearest to `target` that the hand can make: the target itself if it can be made, and
/// of two as near the lower.
///
/// ```
/// use point24_core::countdown::nearest;
///
/// assert_eq!(nearest(&"3 6 25 50 75 100".parse()?, 952), 952);
/// assert_eq!(nearest(&"1 1 2 2 3 3".parse()?, 999), 81);
/// # Ok::<(), point24_core::HandError>(())
/// ```
pub fn nearest(hand: &Hand, target: i64) -> i64 {
    let mut best = (u64::MAX, i64::MAX);
    let _ = each_value(hand, |value, _| {
        if let Ok(value) = i64::try_from(value) {
            best = best.min((value.abs_diff(target), value));
        }
        if best.0 == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    best.1
}

/// How many of the numbers it takes to make `target`, if it can be made.
pub(crate) fn fewest_numbers(hand: &Hand, target: i64) -> Option<usize> {
    let target = u128::try_from(target).ok()?;
    let stop_at_it = |value, numbers| match value == target {
        true => ControlFlow::Break(numbers),
        false => ControlFlow::Continue(()),
    };
    each_value(hand, stop_at_it).break_value()
}

/// **Stability:** graded deals depend on these figures, so they are frozen with the seed.
pub(crate) fn difficulty(fewest_numbers: usize) -> f64 {
    [0.0, 0.05, 0.15, 0.3, 0.5, 0.8][fewest_numbers - 1]
}

/// The distinct solutions of each choice of the numbers, the smallest choices first.
pub(crate) fn solutions(hand: &Hand, target: i64) -> impl Iterator<Item = Expression> {
    let sorted = hand.sorted();
    let mut choices: Vec<Vec<u32>> = (1..1 << sorted.numbers().len())
        .map(|set| members(set).map(|place| sorted.numbers()[place]).collect())
        .collect();
    choices.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    choices.dedup();
    choices.into_iter().flat_map(move |choice| match choice[..] {
        [number] if i64::from(number) == target => {
            vec![Expression::from_postfix(vec![Token::Number(number.into())])]
        }
        [_] => Vec::new(),
        _ => {
            let problem = Problem::new(&Hand::of_checked(choice), target);
            distinct(&problem, |tree| is_legal_and_needed(tree, &problem))
        }
    })
}

/// Whether each step makes a positive whole number that is neither of its operands.
fn is_legal_and_needed(tree: Tree, problem: &Problem) -> bool {
    let is_good = |value: Exact, operands: [Exact; 2]| {
        value
            .whole()
            .is_some_and(|whole| whole > 0 && operands.iter().all(|o| o.whole() != Some(whole)))
    };
    let all_good = problem.fold(
        tree,
        |_| true,
        |left, _: Operator, right, value| {
            left.folded && right.folded && is_good(value, [left.value, right.value])
        },
    );
    all_good == Some(true)
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    (0..Hand::MAX_LEN).filter(move |place| set >> place & 1 == 1)
}

/// Calls `found` with each value that can be made, and how many numbers that way takes, the ways
/// with the fewest first. A value may come many times.
pub(crate) fn each_value<T>(
    hand: &Hand,
    mut found: impl FnMut(u128, usize) -> ControlFlow<T>,
) -> ControlFlow<T> {
    let numbers = hand.numbers();
    let whole_hand: usize = (1 << numbers.len()) - 1;
    let mut sets: Vec<_> = (1..=whole_hand).collect();
    sets.sort_by_key(|set| set.count_ones());
    let mut made = vec![Vec::new(); whole_hand + 1];
    for set in sets {
        let (size, mut values) = (set.count_ones() as usize, Vec::new());
        let mut keep = |value| {
            // Nothing is built on the whole hand, which makes by far the most.
            if set != whole_hand && value > 0 {
                values.push(value);
            }
            found(value, size)
        };
        if size == 1 {
            keep(numbers[set.ilog2() as usize].into())?;
        }
        for part in (1..set).filter(|&part| part & set == part && part < set ^ part) {
            for &a in &made[part] {
                for &b in &made[set ^ part] {
                    each_result(u128::max(a, b), a.min(b), &mut keep)?;
                }
            }
        }
        values.sort_unstable();
        values.dedup();
        made[set] = values;
    }
    ControlFlow::Continue(())
}

#[inline]
fn each_result<T>(
    large: u128,
    small: u128,
    keep: &mut impl FnMut(u128) -> ControlFlow<T>,
) -> ControlFlow<T> {
    keep(large + small)?;
    if large > small {
        keep(large - small)?;
    }
    if small > 1 {
        keep(large * small)?;
        // Dividing in 32 bits is several times as fast.
        let quotient = u32::try_from(large)
            .map_or_else(|_| large / small, |large| (large / small as u32).into());
        if quotient * small == large {
            keep(quotient)?;
        }
    }
    ControlFlow::Continue(())
}
