//! Finding every tree that makes the target.
//!
//! The search meets in the middle. All that a small set of cards can make is listed. A larger set
//! is split in two: each value of the smaller part, joined in each way, says what the larger part
//! needs to make, and so on down to a set that has a list.
//!
//! It runs on fractions of wrapping 32-bit words. Two fractions that are equal are still equal
//! there, so no solution is missed however large the numbers; the few false matches fall to an
//! exact test. Zero needs no special case: when `0 × x` must be 0, `x` needs to be 0/0, and that
//! equals everything.

use alloc::vec::Vec;
use core::{iter, num::Wrapping, ops::ControlFlow};

use super::{
    fraction::Fraction,
    tree::{Join, Tree},
};
use crate::hand::Hand;

type Wrapped = Fraction<Wrapping<u32>>;

/// Some of a hand's cards, a bit for each place.
type Set = usize;

/// Whether trees that differ only by swapping two cards of equal value are all wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Twins {
    Alike,
    Apart,
}

/// Calls `found` with each tree over the `sorted` numbers that makes `target`, until it breaks.
pub(crate) fn each_solution(
    sorted: &[u32],
    target: i64,
    twins: Twins,
    mut found: impl FnMut(Tree) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let whole_hand = (1 << sorted.len()) - 1;
    let mut verify = |tree: Tree| match tree.makes(sorted, target) {
        true => found(tree),
        false => ControlFlow::Continue(()),
    };
    Lists::new(sorted, twins).split(whole_hand, wrapped(target as u32), Tree::EMPTY, &mut verify)
}

fn wrapped(number: u32) -> Wrapped {
    Fraction { above: Wrapping(number), below: Wrapping(1) }
}

/// What each set of up to half the cards can make.
struct Lists {
    /// The cards that equal the one before them, if that is to be made use of.
    repeats: Set,
    /// The list of a set runs from `starts[set]` to `starts[set + 1]`.
    starts: [u16; (1 << Hand::MAX_LEN) + 1],
    values: Vec<Wrapped>,
    trees: Vec<Tree>,
}

impl Lists {
    fn new(sorted: &[u32], twins: Twins) -> Self {
        let repeats = (1..sorted.len())
            .filter(|&place| twins == Twins::Alike && sorted[place] == sorted[place - 1])
            .fold(0, |set, place| set | 1 << place);
        let (values, trees) = (Vec::with_capacity(80), Vec::with_capacity(80));
        let mut lists = Self { repeats, starts: [0; _], values, trees };
        for set in 1..1usize << sorted.len() {
            if set.is_power_of_two() {
                let place = set.ilog2() as usize;
                lists.values.push(wrapped(sorted[place]));
                lists.trees.push(Tree::card(place));
            } else if set.count_ones() as usize <= sorted.len() / 2 {
                lists.list(set);
            }
            lists.starts[set + 1] = lists.values.len() as u16;
        }
        lists
    }

    fn list(&mut self, set: Set) {
        for (small, large) in splits(set, self.repeats) {
            for first in self.places(small) {
                for second in self.places(large) {
                    let (a, b) = (self.values[first], self.values[second]);
                    let operands = self.trees[first].then(self.trees[second]);
                    self.values.extend(Join::ALL.map(|join| join.apply(a, b)));
                    self.trees.extend(Join::ALL.map(|join| Tree::join(join).then(operands)));
                }
            }
        }
    }

    fn places(&self, set: Set) -> core::ops::Range<usize> {
        self.starts[set].into()..self.starts[set + 1].into()
    }

    /// Finishes the tree that begins with `head` in each way that `set` makes `goal`.
    fn split(
        &self,
        set: Set,
        goal: Wrapped,
        head: Tree,
        found: &mut impl FnMut(Tree) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for (small, large) in splits(set, self.repeats) {
            let (values, trees) =
                (&self.values[self.places(large)], &self.trees[self.places(large)]);
            for first in self.places(small) {
                let needs = Join::ALL.map(|join| join.inverse().apply(self.values[first], goal));
                // Nearly every scan finds nothing, and one without branches is much the faster.
                let met = |value: &Wrapped| needs.iter().fold(false, |m, n| m | n.equals(*value));
                if !values.is_empty() && !values.iter().fold(false, |any, value| any | met(value)) {
                    continue;
                }
                for (join, need) in iter::zip(Join::ALL, needs) {
                    let head = head.then(Tree::join(join)).then(self.trees[first]);
                    if values.is_empty() {
                        self.split(large, need, head, found)?;
                    }
                    for (_, &tail) in iter::zip(values, trees).filter(|(v, _)| v.equals(need)) {
                        found(head.then(tail))?;
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Each way to part `set` in two, the smaller part first. Of equal cards it takes the earliest.
fn splits(set: Set, repeats: Set) -> impl Iterator<Item = (Set, Set)> {
    let next_subset = move |&subset: &Set| Some(subset.wrapping_sub(set) & set);
    let subsets = iter::successors(Some(0), next_subset).skip(1).take_while(move |&s| s != set);
    subsets.map(move |small| (small, set ^ small)).filter(move |&(small, large)| {
        let order = |part: Set| (part.count_ones(), part.trailing_zeros());
        order(small) < order(large) && large << 1 & small & repeats == 0
    })
}
