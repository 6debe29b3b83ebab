//! Working a tree out exactly.

use super::{
    fraction::{Fraction, Integer},
    tree::{Join, Node, Tree},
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
    pub(crate) fn fold<N: Integer, T>(
        &self,
        tree: Tree,
        card: impl Fn(usize) -> T,
        step: impl FnMut(&Part<T, N>, Operator, &Part<T, N>, Fraction<N>) -> T,
    ) -> Option<T> {
        let mut walk =
            Walk { rest: tree, numbers: self.numbers(), card, step, divides_by_zero: false };
        let Node::Join(join) = walk.rest.pop() else { return None };
        let Part { value, folded } = walk.joined(join);
        let makes_it =
            i128::checked_mul(value.below.into(), self.target.into()) == Some(value.above.into());
        (makes_it && !walk.divides_by_zero).then_some(folded)
    }
}

struct Walk<'a, C, S> {
    rest: Tree,
    numbers: &'a [u32],
    card: C,
    step: S,
    divides_by_zero: bool,
}

impl<T, C: Fn(usize) -> T, S> Walk<'_, C, S> {
    #[inline(always)]
    fn card<N: Integer>(&self, place: usize) -> Part<T, N> {
        Part { value: Fraction::of(self.numbers[place]), folded: (self.card)(place) }
    }

    fn joined<N: Integer>(&mut self, join: Join) -> Part<T, N>
    where
        S: FnMut(&Part<T, N>, Operator, &Part<T, N>, Fraction<N>) -> T,
    {
        // Each part stays where it was made: copying one that was just written stalls the processor.
        let first = match self.rest.pop() {
            Node::Card(place) => &self.card(place),
            Node::Join(join) => &self.joined(join),
        };
        let second = match self.rest.pop() {
            Node::Card(place) => &self.card(place),
            Node::Join(join) => &self.joined(join),
        };
        let (left, operator, right) = join.arrange(first, second);
        let value = left.value.apply(operator, right.value);
        self.divides_by_zero |= value.below == 0.into();
        Part { value, folded: (self.step)(left, operator, right, value) }
    }
}
