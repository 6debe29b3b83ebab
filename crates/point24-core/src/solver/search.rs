//! Finding every tree that makes the target.
//!
//! The search meets in the middle. All that a small set of cards can make is listed. A larger set
//! is split in two: each value of the smaller part, joined in each way, says what the larger part
//! needs to make, and so on down to a set that has a list.
//!
//! It runs on fractions of wrapping 32-bit words. Two fractions that are equal are still equal
//! there, so no solution is missed however large the numbers; the few false matches fall to the
//! exact test of [`Problem::fold`]. Zero needs no special case: when `0 × x` must be 0, `x` needs
//! to be 0/0, and that equals everything.

use alloc::vec::Vec;
use core::{iter, num::Wrapping, ops::ControlFlow};

use super::{
    fraction::Fraction,
    needs::{Goals, narrowed, ones},
    problem::Problem,
    tree::{Join, Tree},
};
use crate::hand::Hand;

type Wrapped = Fraction<Wrapping<u32>>;

/// Some of a hand's cards, a bit for each place.
type Set = usize;

const SETS: usize = 1 << Hand::MAX_LEN;

/// For each set, a bit for each subset that has less than half its cards, or has half of them
/// with the first.
const SMALLER_PARTS: [u64; SETS] = {
    let (mut parts, mut pair) = ([0; SETS], 0);
    while pair < SETS * SETS {
        let (small, large) = (pair / SETS, pair % SETS);
        let smaller = match large.count_ones().checked_sub(small.count_ones()) {
            Some(0) => small.trailing_zeros() < large.trailing_zeros(),
            more => more.is_some(),
        };
        if small != 0 && small & large == 0 && smaller {
            parts[small | large] |= 1 << small;
        }
        pair += 1;
    }
    parts
};

/// Whether trees that differ only by swapping two cards of equal value are all wanted.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Twins {
    Alike,
    Apart,
}

/// Calls `found` with each tree that solves the problem, and a few that do not, until it breaks.
pub(crate) fn each_candidate(
    problem: &Problem,
    twins: Twins,
    mut found: impl FnMut(Tree) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (whole_hand, goal) = ((1 << problem.numbers().len()) - 1, wrapped(problem.target() as u32));
    Lists::new(problem.numbers(), twins).split(whole_hand, goal, Tree::EMPTY, &mut found)
}

fn wrapped(number: u32) -> Wrapped {
    Fraction { above: Wrapping(number), below: Wrapping(1) }
}

/// What each set of up to half the cards can make.
struct Lists {
    /// The cards that equal the one before them, if that is to be made use of.
    repeats: Set,
    /// The most cards in a set that has a list.
    most_listed: u32,
    /// The list of a set runs from `starts[set]` to `starts[set + 1]`.
    starts: [u16; SETS + 1],
    values: Vec<Wrapped>,
    trees: Vec<Tree>,
}

impl Lists {
    fn new(sorted: &[u32], twins: Twins) -> Self {
        let repeats = (1..sorted.len())
            .filter(|&place| twins == Twins::Alike && sorted[place] == sorted[place - 1])
            .fold(0, |set, place| set | 1 << place);
        let (values, trees) = (Vec::with_capacity(80), Vec::with_capacity(80));
        let mut lists =
            Self { repeats, most_listed: sorted.len() as u32 / 2, starts: [0; _], values, trees };
        for set in 1..1usize << sorted.len() {
            if set.is_power_of_two() {
                let place = set.ilog2() as usize;
                lists.values.push(wrapped(sorted[place]));
                lists.trees.push(Tree::card(place));
            } else if set.count_ones() <= lists.most_listed {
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
                    self.values.extend(Join::results(a, b));
                    self.trees
                        .extend(Join::ALL.iter().map(|&join| Tree::join(join).then(operands)));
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
            let values = &self.values[self.places(large)];
            let has_listed_parts =
                self.most_listed > 1 && large.count_ones() == self.most_listed + 1;
            for first in self.places(small) {
                let needs = Join::needs(self.values[first], goal);
                let head = |join| head.then(Tree::join(join)).then(self.trees[first]);
                if has_listed_parts {
                    self.split_in_lists(large, &needs, head, found)?;
                } else if values.is_empty() {
                    for (join, need) in iter::zip(Join::ALL, needs) {
                        self.split(large, need, head(join), found)?;
                    }
                } else if may_meet(&needs, values) {
                    for (value, &tail) in iter::zip(values, &self.trees[self.places(large)]) {
                        for (join, need) in iter::zip(Join::ALL, &needs) {
                            if value.equals(*need) {
                                found(head(join).then(tail))?;
                            }
                        }
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// The same for a `set` of three or more whose parts all have lists, and for the goals of all six joins at once.
    /// Most of the trees are tried here.
    #[inline]
    fn split_in_lists(
        &self,
        set: Set,
        goals: &[Wrapped; 6],
        head: impl Fn(Join) -> Tree,
        found: &mut impl FnMut(Tree) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let narrow_goals = Goals::new(goals);
        for (small, large) in splits(set, self.repeats) {
            let (values, trees) =
                (&self.values[self.places(large)], &self.trees[self.places(large)]);
            for first in self.places(small) {
                for (goal, join) in narrow_goals.may_meet(self.values[first], values) {
                    let need = Join::ALL[join].need(self.values[first], goals[goal]);
                    let head = head(Join::ALL[goal])
                        .then(Tree::join(Join::ALL[join]))
                        .then(self.trees[first]);
                    // A list is six values for each way to split its set.
                    for (values, trees) in
                        iter::zip(values.as_chunks::<6>().0, trees.as_chunks::<6>().0)
                    {
                        for last in ones((0..6).fold(0, |met, last| {
                            met | u64::from(values[last].equals(need)) << last
                        })) {
                            found(head.then(trees[last]))?;
                        }
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// Rules out nearly every list at a glance: with no branch and in 16 bits, it runs on vectors.
#[inline]
fn may_meet(needs: &[Wrapped; 6], values: &[Wrapped]) -> bool {
    let meets = |value| needs.iter().fold(false, |met, &need| met | narrowed(need).equals(value));
    values.iter().copied().map(narrowed).fold(false, |met, value| met | meets(value))
}

/// Each way to part `set` in two, the smaller part first. Of equal cards it takes the earliest.
#[inline]
fn splits(set: Set, repeats: Set) -> impl Iterator<Item = (Set, Set)> {
    let parts = ones(SMALLER_PARTS[set]).map(move |small| (small, set ^ small));
    parts.filter(move |&(small, large)| large << 1 & small & repeats == 0)
}
