//! An answer that is given a line at a time.

use alloc::vec::Vec;

use crate::{expression::Expression, puzzle::Puzzle, rational::Rational};

/// Whether an expression lawfully joins some of the cards, and leaves others to go on with.
pub(super) fn is_a_step(expression: &Expression, puzzle: &Puzzle) -> bool {
    let (left, extra) = puzzle.left_and_extra(expression);
    expression.numbers().count() > 1
        && !left.is_empty()
        && extra.is_empty()
        && expression.evaluate().is_ok()
        && expression.operations().all(|step| puzzle.rules().allows(&step))
}

/// Adds a step, and drops the earlier ones whose cards it has taken. Gives the values that are now
/// to be combined: the steps' results, and then the cards that are left.
pub(super) fn add(steps: &mut Vec<Expression>, step: Expression, puzzle: &Puzzle) -> Vec<Rational> {
    let mut cards = puzzle.numbers().numbers().to_vec();
    steps.push(step);
    steps.reverse();
    steps.retain(|step| {
        let mut left = cards.clone();
        let fits = step.take_from(&mut left).is_empty();
        if fits {
            cards = left;
        }
        fits
    });
    steps.reverse();
    let results = steps.iter().filter_map(|step| step.evaluate().ok());
    results.chain(cards.into_iter().map(|card| i64::from(card).into())).collect()
}
