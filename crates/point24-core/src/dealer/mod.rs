//! Deals tasks, each a hand and a target, for a worksheet or a data set.

mod search;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::ops::RangeInclusive;

use common::Seed;
use search::Search;
use serde::Serialize;

use crate::{
    difficulty::Grade,
    expression::Expression,
    game::{Config, ConfigError, Deals},
    hand::Hand,
    rules::Rules,
};

/// Which tasks to deal. By default they are four cards that make 24.
///
/// ```
/// use point24_core::{Dealer, common::Seed, is_solvable};
///
/// let dealer = Dealer::default().with_numbers(3).with_max_card(100).with_targets(1..=100);
/// let deal = dealer.deal(1000, Seed::new(7))?;
/// assert_eq!(deal.distinct, 1000);
/// assert!(deal.tasks.iter().all(|(hand, target)| is_solvable(hand, *target)));
/// # Ok::<(), point24_core::DealError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dealer {
    rules: Rules,
    numbers: Option<usize>,
    max_card: Option<u32>,
    targets: Option<RangeInclusive<i64>>,
    grade: Option<Grade>,
    is_for_school: bool,
}

/// What a [`Dealer`] dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// Each hand with its target. Every one has a solution.
    pub tasks: Vec<(Hand, i64)>,
    /// How many tasks are distinct, ignoring the order of their numbers. These come first, and if
    /// too few could be found, the later tasks repeat them.
    pub distinct: usize,
    /// The rules by which they can be solved.
    pub rules: Rules,
    /// The seed that deals them again.
    pub seed: Seed,
}

/// A task with its answer. Its JSON is a line of `point24 deal`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Task {
    /// The numbers to be combined.
    pub cards: Hand,
    /// The number to be made.
    pub target: i64,
    /// What an answer may do with the numbers.
    pub rules: Rules,
    /// The simplest solution.
    pub answer: Expression,
    /// That solution worked out, as in `(1+3)*6 = 4*6 = 24`.
    pub working: String,
    /// How [hard](Rules::difficulty) the task is.
    pub difficulty: f64,
    /// The grade that this difficulty falls in.
    pub grade: Grade,
    /// The seed of the deal.
    pub seed: Seed,
}

impl Deal {
    /// The tasks with their answers. Each is solved only when it is asked for.
    pub fn solved(&self) -> impl Iterator<Item = Task> {
        let Self { rules, seed, .. } = *self;
        self.tasks.iter().cloned().filter_map(move |(cards, target)| {
            let answer = rules.simplest(&cards, target)?;
            let difficulty = rules.difficulty(&cards, target)?;
            let lines: Vec<_> = answer.working().map(|line| line.to_string()).collect();
            let (working, grade) = (lines.join(" = "), Grade::of(difficulty));
            Some(Task { cards, target, rules, answer, working, difficulty, grade, seed })
        })
    }
}

impl Dealer {
    /// The most tasks in a deal.
    pub const MAX_COUNT: usize = 1_000_000;

    /// With `true`, deals as schools play: easy hands from the cards 1 to 10, unless the grade or
    /// the highest card is set too.
    pub fn with_school(self, is_for_school: bool) -> Self {
        Self { is_for_school, ..self }
    }

    /// Sets the rules. Countdown deals six of its own tiles, and targets from 101 to 999, unless
    /// those are set too.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets how many numbers a task has, from two to six.
    pub fn with_numbers(self, numbers: impl Into<Option<usize>>) -> Self {
        Self { numbers: numbers.into(), ..self }
    }

    /// Draws the numbers from 1 up to this.
    pub fn with_max_card(self, max_card: impl Into<Option<u32>>) -> Self {
        Self { max_card: max_card.into(), ..self }
    }

    /// Draws each task's target from these.
    pub fn with_targets(self, targets: impl Into<Option<RangeInclusive<i64>>>) -> Self {
        Self { targets: targets.into(), ..self }
    }

    /// Deals only tasks of this grade.
    pub fn with_grade(self, grade: impl Into<Option<Grade>>) -> Self {
        Self { grade: grade.into(), ..self }
    }

    /// Deals `count` tasks. With the same seed, a smaller count gives the start of the same list.
    pub fn deal(&self, count: usize, seed: Seed) -> Result<Deal, DealError> {
        self.check_limits(count)?;
        let mut rng = seed.derive(0).chance();
        let mut tasks = match self.as_config().map(|config| deal_as_in_play(&config, count, seed)) {
            // The classic deck has few enough hands that the game's dealer missed none.
            Some(tasks) if self.rules == Rules::Classic => tasks,
            first => Search::new(self, first.unwrap_or_default()).until(count, &mut rng),
        };
        let distinct = tasks.len();
        if distinct == 0 && count > 0 {
            return Err(DealError::NoSuchTask);
        }
        while tasks.len() < count {
            let start = tasks.len();
            tasks.extend_from_within(..distinct);
            rng.shuffle(&mut tasks[start..]);
        }
        tasks.truncate(count);
        Ok(Deal { tasks, distinct, rules: self.rules, seed })
    }

    fn check_limits(&self, count: usize) -> Result<(), DealError> {
        if count > Self::MAX_COUNT {
            Err(DealError::Count)
        } else if !(Hand::MIN_LEN..=Hand::MAX_LEN).contains(&self.numbers()) {
            Err(DealError::Numbers)
        } else if self.max_card.is_some_and(|card| !(1..=Hand::MAX_NUMBER).contains(&card)) {
            Err(DealError::MaxCard)
        } else if self.targets().is_empty() {
            Err(DealError::Targets)
        } else if self.is_for_school && self.rules == Rules::Countdown {
            Err(DealError::School)
        } else {
            Ok(())
        }
    }

    fn numbers(&self) -> usize {
        self.numbers.unwrap_or(if self.rules == Rules::Countdown { 6 } else { 4 })
    }

    /// The highest number, or `None` for Countdown's tiles.
    fn max_card(&self) -> Option<u32> {
        let usual = if self.is_for_school { Config::school() } else { Config::default() };
        self.max_card.or((self.rules == Rules::Classic).then_some(usual.max_card().into()))
    }

    fn grade(&self) -> Option<Grade> {
        self.grade.or(self.is_for_school.then_some(Grade::Easy))
    }

    fn targets(&self) -> RangeInclusive<i64> {
        let usual = if self.rules == Rules::Countdown { 101..=999 } else { 24..=24 };
        self.targets.clone().unwrap_or(usual)
    }

    /// The config of a game that deals such hands, if there is one. Its hands are used first, since
    /// a seed must give the same ones in every release.
    fn as_config(&self) -> Option<Config> {
        let deals = self.grade().map_or(Deals::Solvable, Deals::Graded);
        let config = Config::default().with_rules(self.rules).with_deals(deals);
        match (self.rules, self.numbers(), self.max_card(), self.targets().into_inner()) {
            (Rules::Countdown, 6, None, (101, 999)) => Some(config),
            (Rules::Classic, 4, Some(card @ ..=13), (low, high)) if low == high => {
                Some(config.with_max_card(card as u8).with_target(low))
            }
            _ => None,
        }
    }
}

/// Up to `count` distinct hands, as the game with this config deals them.
fn deal_as_in_play(config: &Config, count: usize, seed: Seed) -> Vec<(Hand, i64)> {
    match config.deal(count, seed) {
        Err(ConfigError::TooFewHands { most }) => config.deal(most, seed),
        dealt => dealt,
    }
    .unwrap_or_default()
}

/// Why a [`Dealer`] cannot deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// More than [`Dealer::MAX_COUNT`] tasks were asked for.
    #[error("a deal has at most {} tasks", Dealer::MAX_COUNT)]
    Count,
    /// A task would have too few numbers, or too many.
    #[error("a task has {} to {} numbers", Hand::MIN_LEN, Hand::MAX_LEN)]
    Numbers,
    /// The highest number would be 0, or above [`Hand::MAX_NUMBER`].
    #[error("the highest number is from 1 to {}", Hand::MAX_NUMBER)]
    MaxCard,
    /// The lowest target is above the highest.
    #[error("the lowest target is above the highest")]
    Targets,
    /// Countdown has its own tiles, and no school deck.
    #[error("Countdown has no school deck")]
    School,
    /// No such task with a solution could be found.
    #[error("no task of that kind has a solution")]
    NoSuchTask,
}
