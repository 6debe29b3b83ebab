//! Finding different tasks that have solutions.
//!
//! Tasks are drawn at random, and kept if they are new and can be solved. Once the draws have cost
//! as much as listing every task would, the rest are listed, so that none of a small set is missed.
//!
//! **Stability:** what a seed deals depends on every constant here, so none may change.

use alloc::{collections::BTreeSet, vec, vec::Vec};
use core::ops::{ControlFlow, RangeInclusive};

use common::Rng;

use super::Dealer;
use crate::{
    countdown,
    difficulty::Grade,
    hand::Hand,
    rational::{Operator, Rational},
    rules::Rules,
    solver,
};

const TILES: [u32; 24] =
    [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 25, 50, 75, 100];

// Costs are in units of about half a microsecond, by the count of numbers in a task.
const COST_OF_SOLVING: [u64; 7] = [0, 0, 1, 1, 1, 16, 500];
const COST_OF_ALL_VALUES: [u64; 7] = [0, 0, 1, 2, 50, 2_000, 100_000];
const COST_OF_COUNTDOWN: [u64; 7] = [0, 0, 1, 3, 10, 100, 2_000];
/// The search gives up when it has spent this cost without finding a new task.
const PATIENCE: u64 = 2_000_000;
/// Instead of giving up, the search lists every task if that costs no more than this.
const MOST_FOR_LISTING: u64 = 30_000_000;

/// After this many draws without a new task, tasks are also built to be solvable.
const DRAWS_BEFORE_BUILDING: u64 = 256;

type Task = (Hand, i64);

pub(super) struct Search<'a> {
    dealer: &'a Dealer,
    targets: RangeInclusive<i64>,
    tasks: Vec<Task>,
    seen: BTreeSet<([u32; Hand::MAX_LEN], i64)>,
}

impl<'a> Search<'a> {
    /// A search that goes on from the tasks found so far.
    pub(super) fn new(dealer: &'a Dealer, tasks: Vec<Task>) -> Self {
        let seen = tasks.iter().map(identity).collect();
        Self { dealer, targets: dealer.targets(), tasks, seen }
    }

    /// `count` different tasks, or as many as can be found.
    pub(super) fn until(mut self, count: usize, rng: &mut Rng) -> Vec<Task> {
        let (per_draw, listing) = (self.cost_of_solving(), self.cost_of_listing());
        let (mut spent, mut misses, mut builds) = (0, 0, false);
        while self.tasks.len() < count {
            let is_in_vain = misses * per_draw > PATIENCE;
            if spent > listing || is_in_vain && listing <= MOST_FOR_LISTING {
                self.list_the_rest(rng);
                break;
            } else if is_in_vain {
                break;
            }
            builds |= misses > DRAWS_BEFORE_BUILDING;
            let task = match (builds, rng.below(3)) {
                (true, 0) => self.build_target(rng),
                (true, 1) => self.build_number(rng),
                _ => Some((self.draw_hand(rng), self.draw_target(rng))),
            };
            let is_kept =
                task.is_some_and(|task| self.is_solvable(&task.0, task.1) && self.keep(task));
            (spent, misses) = (spent + per_draw, if is_kept { 0 } else { misses + 1 });
        }
        self.tasks.truncate(count);
        self.tasks
    }

    fn is_solvable(&self, hand: &Hand, target: i64) -> bool {
        match self.dealer.rules {
            Rules::Classic => solver::is_solvable_without_negation(hand, target),
            rules => rules.is_solvable(hand, target),
        }
    }

    /// Keeps a solvable task if it is new and of the right grade.
    fn keep(&mut self, task: Task) -> bool {
        let (rules, grade) = (self.dealer.rules, self.dealer.grade());
        let is_kept = grade.is_none_or(|grade| {
            !self.seen.contains(&identity(&task))
                && rules.difficulty(&task.0, task.1).map(Grade::of) == Some(grade)
        }) && self.seen.insert(identity(&task));
        self.tasks.extend(is_kept.then_some(task));
        is_kept
    }

    fn draw_hand(&self, rng: &mut Rng) -> Hand {
        let size = self.dealer.numbers();
        match self.dealer.max_card() {
            Some(highest) => Hand::of_checked((0..size).map(|_| 1 + rng.below(highest))),
            None => {
                let mut tiles = TILES;
                rng.shuffle(&mut tiles);
                Hand::of_checked(tiles.into_iter().take(size))
            }
        }
    }

    fn count_of_targets(&self) -> u128 {
        u128::from(self.targets.end().abs_diff(*self.targets.start())) + 1
    }

    fn draw_target(&self, rng: &mut Rng) -> i64 {
        let above_lowest = (u128::from(rng.next_u64()) * self.count_of_targets()) >> 64;
        self.targets.start().wrapping_add_unsigned(above_lowest as u64)
    }

    /// A hand and a value that it makes, for when few of the targets are within its reach.
    fn build_target(&self, rng: &mut Rng) -> Option<Task> {
        let hand = self.draw_hand(rng);
        let target = random_value(hand.numbers().iter().map(|&it| it.into()).collect(), rng)?;
        self.targets.contains(&target).then_some((hand, target))
    }

    /// A hand with one number worked back from the target, for when few hands make that target.
    fn build_number(&self, rng: &mut Rng) -> Option<Task> {
        let (mut numbers, target) = (Vec::from(self.draw_hand(rng)), self.draw_target(rng));
        let others = numbers[1..].iter().map(|&number| i64::from(number));
        numbers[0] = random_value(others.chain([target]).collect(), rng)?.try_into().ok()?;
        let is_in_range = (1..=self.dealer.max_card()?).contains(&numbers[0]);
        rng.shuffle(&mut numbers);
        is_in_range.then(|| (Hand::of_checked(numbers), target))
    }

    fn cost_of_solving(&self) -> u64 {
        let is_classic = self.dealer.rules == Rules::Classic;
        (if is_classic { COST_OF_SOLVING } else { COST_OF_COUNTDOWN })[self.dealer.numbers()]
    }

    fn cost_of_all_values(&self) -> u64 {
        let is_classic = self.dealer.rules == Rules::Classic;
        (if is_classic { COST_OF_ALL_VALUES } else { COST_OF_COUNTDOWN })[self.dealer.numbers()]
    }

    fn cost_of_each_target(&self) -> u128 {
        self.count_of_targets() * u128::from(self.cost_of_solving())
    }

    fn cost_of_listing(&self) -> u64 {
        let kinds = u128::from(self.dealer.max_card().unwrap_or(14));
        let choose = |hands: u128, drawn: u128| hands * (kinds + drawn) / (drawn + 1);
        let hands = (0..self.dealer.numbers() as u128).fold(1, choose);
        let per_hand = self.cost_of_each_target().min(self.cost_of_all_values().into());
        hands.saturating_mul(per_hand).try_into().unwrap_or(u64::MAX)
    }

    fn list_the_rest(&mut self, rng: &mut Rng) {
        let drawn = self.tasks.len();
        let mut kinds =
            self.dealer.max_card().map_or(TILES.into(), |most| Vec::from_iter(1..=most));
        kinds.dedup();
        // Each hand is a list of indices into `kinds`, in non-decreasing order.
        let mut places = vec![0; self.dealer.numbers()];
        loop {
            let mut numbers: Vec<_> = places.iter().map(|&place| kinds[place]).collect();
            if self.dealer.max_card().is_some() || are_tiles(&numbers) {
                for target in self.targets_of(&Hand::of_checked(numbers.iter().copied())) {
                    rng.shuffle(&mut numbers);
                    self.keep((Hand::of_checked(numbers.iter().copied()), target));
                }
            }
            let Some(last) = places.iter().rposition(|&place| place + 1 < kinds.len()) else {
                break;
            };
            let next = places[last] + 1;
            places[last..].fill(next);
        }
        rng.shuffle(&mut self.tasks[drawn..]);
    }

    /// The targets that a hand can make.
    fn targets_of(&self, hand: &Hand) -> BTreeSet<i64> {
        if self.cost_of_each_target() <= self.cost_of_all_values().into() {
            return self.targets.clone().filter(|&it| self.is_solvable(hand, it)).collect();
        }
        let mut targets = BTreeSet::new();
        let mut note =
            |value: Option<i64>| targets.extend(value.filter(|it| self.targets.contains(it)));
        if self.dealer.rules == Rules::Classic {
            solver::each_whole_value(hand, |value| note(value.try_into().ok()));
        } else {
            let _ = countdown::each_value::<()>(hand, |value, _| {
                note(value.try_into().ok());
                ControlFlow::Continue(())
            });
        }
        targets
    }
}

/// A key that is equal for two tasks that differ only in the order of their numbers.
fn identity((hand, target): &Task) -> ([u32; Hand::MAX_LEN], i64) {
    let mut numbers = [0; Hand::MAX_LEN];
    numbers[..hand.numbers().len()].copy_from_slice(hand.sorted().numbers());
    (numbers, *target)
}

fn are_tiles(numbers: &[u32]) -> bool {
    let count = |among: &[u32], number: &u32| among.iter().filter(|&it| it == number).count();
    numbers.iter().all(|number| count(numbers, number) <= count(&TILES, number))
}

/// The value of a random expression of all the `numbers`, if it is whole.
fn random_value(numbers: Vec<i64>, rng: &mut Rng) -> Option<i64> {
    let mut values: Vec<_> = numbers.into_iter().map(Rational::from).collect();
    while values.len() > 1 {
        rng.shuffle(&mut values);
        let (left, right) = (values.pop()?, values.pop()?);
        values.push(left.apply(*rng.pick(&Operator::ALL)?, right).ok()?);
    }
    values.pop().filter(|value| value.denominator() == 1)?.numerator().try_into().ok()
}
