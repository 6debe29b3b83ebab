//! Working a tree out exactly.

use super::{
    fraction::Exact,
    tree::{Node, Tree},
};
use crate::{hand::Hand, rational::Operator};

/// A hand in rising order, and its target.
pub(crate) struct Problem {
    hand: Hand,
    target: i64,
}

/// A part of a tree: what it is worth, and what a [fold](Problem::fold) has made of it.
#[derive(Clone, Copy)]
pub(crate) struct Part<T> {
    pub(crate) value: Exact,
    pub(crate) folded: T,
}

impl<T> Part<T> {
    pub(super) fn map<U>(&self, pick: impl FnOnce(&T) -> U) -> Part<U> {
        Part { value: self.value, folded: pick(&self.folded) }
    }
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

    /// Works a tree out from its cards up, or gives `None` if it is no solution. `card` gets a
    /// card's place; `step` gets two operands, their operator and the value that they make.
    #[inline]
    pub(crate) fn fold<T>(
        &self,
        mut tree: Tree,
        card: impl Fn(usize) -> T,
        mut step: impl FnMut(&Part<T>, Operator, &Part<T>, Exact) -> T,
    ) -> Option<T> {
        let Part { value, folded } = self.take_part(&mut tree, &card, &mut step)?;
        (value.below.checked_mul(self.target.into()) == Some(value.above)).then_some(folded)
    }

    fn take_part<T>(
        &self,
        tree: &mut Tree,
        card: &impl Fn(usize) -> T,
        step: &mut impl FnMut(&Part<T>, Operator, &Part<T>, Exact) -> T,
    ) -> Option<Part<T>> {
        match tree.pop() {
            Node::Card(place) => {
                Some(Part { value: Exact::of(self.numbers()[place]), folded: card(place) })
            }
            Node::Join(join) => {
                let first = self.take_part(tree, card, step)?;
                let second = self.take_part(tree, card, step)?;
                let (left, operator, right) = join.arrange(&first, &second);
                let value = left.value.apply(operator, right.value);
                (value.below != 0)
                    .then(|| Part { value, folded: step(left, operator, right, value) })
            }
        }
    }
}
