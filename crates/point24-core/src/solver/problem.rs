//! Working a tree out exactly.

use super::{
    fraction::{Fraction, Integer},
    tree::Tree,
};
use crate::{hand::Hand, rational::Operator};

/// A hand in rising order, and its target.
pub(crate) struct Problem {
    hand: Hand,
    target: i64,
}

/// A part of a tree: what it is worth, and what a [fold](Problem::fold) has made of it.
#[derive(Clone, Copy)]
pub(crate) struct Part<T, N = i128> {
    pub(crate) value: Fraction<N>,
    pub(crate) folded: T,
}

impl Problem {
    pub(crate) fn new(hand: &Hand, target: i64) -> Self {
        Self { hand: hand.sorted(), target }
    }

    pub(crate) fn numbers(&self) -> &[u32] {
        self.hand.numbers()
    }

    pub(crate) fn target(&self) -> i64 {
        self.target
    }

    /// Whether every value on the way fits in an `i64`.
    pub(super) fn is_small(&self) -> bool {
        self.numbers().iter().all(|&number| number < 1 << 9)
    }

    /// Works a tree out from its cards up, or gives `None` if it is no solution. `card` gets a
    /// card's place; `step` gets two operands, their operator and the value that they make.
    #[inline]
    pub(crate) fn fold<N: Integer, T: Copy>(
        &self,
        mut tree: Tree,
        card: impl Fn(usize) -> T,
        mut step: impl FnMut(&Part<T, N>, Operator, &Part<T, N>, Fraction<N>) -> T,
    ) -> Option<T> {
        let numbers = self.numbers();
        let mut parts: [_; Hand::MAX_LEN] = core::array::from_fn(|place| {
            let place = place.min(numbers.len() - 1);
            Part { value: Fraction::of(numbers[place]), folded: card(place) }
        });
        let (mut whole, mut divides_by_zero) = (None, false);
        while let Some((first, join, second)) = tree.take_step() {
            let (left, operator, right) = join.arrange(&parts[first], &parts[second]);
            let value = left.value.apply(operator, right.value);
            divides_by_zero |= value.below == 0.into();
            parts[first] = Part { value, folded: step(left, operator, right, value) };
            whole = Some(first);
        }
        let Part { value, folded } = parts[whole?];
        let makes_it =
            i128::checked_mul(value.below.into(), self.target.into()) == Some(value.above.into());
        (makes_it && !divides_by_zero).then_some(folded)
    }
}
