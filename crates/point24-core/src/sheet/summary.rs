//! The totals of a sheet: by verdict, by pupil and by hand.

use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::cmp::Reverse;

use super::entry::{Entry, Pupil};
use crate::{puzzle::Puzzle, rules::Rules};

/// The most distinct hands that are ranked. A sheet with more is not from a class.
const MOST_HANDS: usize = 10_000;

/// How many answers were of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The correct answers.
    pub correct: u64,
    /// The answers that are wrong or unreadable.
    pub wrong: u64,
    /// The hands that were left without an answer.
    pub blank: u64,
    /// The [bad rows](super::BadRow). They count against nobody.
    pub unmarked: u64,
}

impl Score {
    /// How many answers were marked.
    pub fn marked(&self) -> u64 {
        self.correct + self.wrong + self.blank
    }

    /// The share of those that were correct, from 0 to 1, if any were marked.
    pub fn share(&self) -> Option<f64> {
        (self.marked() > 0).then(|| self.correct as f64 / self.marked() as f64)
    }

    /// Counts an entry.
    pub fn add(&mut self, entry: &Entry) {
        *match &entry.mark {
            None => &mut self.unmarked,
            Some(mark) if mark.verdict.is_correct() => &mut self.correct,
            Some(mark) if mark.is_blank() => &mut self.blank,
            Some(_) => &mut self.wrong,
        } += 1;
    }
}

/// How a class did on one hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HandScore {
    /// The hand's number on the worksheet, if the sheet gives one.
    pub number: Option<u32>,
    /// The hand, as the first pupil had it.
    pub puzzle: Puzzle,
    /// The pupils' answers to it.
    pub score: Score,
}

/// The totals of the [entries](Entry) so far.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    total: Score,
    kinds: BTreeMap<&'static str, u64>,
    /// The pupils and the hands in the order of the sheet. The maps give their indices.
    pupils: Vec<(Option<Pupil>, Score)>,
    hands: Vec<HandScore>,
    pupil_places: BTreeMap<(String, String), usize>,
    hand_places: BTreeMap<(Vec<u32>, i64, bool), usize>,
}

impl Summary {
    /// Counts an entry.
    pub fn add(&mut self, entry: &Entry) {
        self.total.add(entry);
        if let Some(mark) = &entry.mark {
            *self.kinds.entry(mark.kind()).or_default() += 1;
        }
        if entry.pupil.is_some() || entry.mark.is_some() {
            self.add_to_pupil(entry);
        }
        if let (Some(_), Ok(puzzle)) = (&entry.pupil, &entry.puzzle)
            && self.hands.len() <= MOST_HANDS
        {
            self.add_to_hand(entry, puzzle);
        }
    }

    fn add_to_pupil(&mut self, entry: &Entry) {
        let key = entry.pupil.as_ref().map(|pupil| (pupil.name.to_lowercase(), pupil.id.clone()));
        let place = *self.pupil_places.entry(key.unwrap_or_default()).or_insert(self.pupils.len());
        if place == self.pupils.len() {
            self.pupils.push((entry.pupil.clone(), Score::default()));
        }
        self.pupils[place].1.add(entry);
    }

    fn add_to_hand(&mut self, entry: &Entry, puzzle: &Puzzle) {
        let mut cards = puzzle.numbers().numbers().to_vec();
        cards.sort_unstable();
        let key = (cards, puzzle.target(), puzzle.rules() == Rules::Classic);
        let place = *self.hand_places.entry(key).or_insert(self.hands.len());
        if place == self.hands.len() {
            let (number, puzzle) = (entry.hand, puzzle.clone());
            self.hands.push(HandScore { number, puzzle, score: Score::default() });
        }
        self.hands[place].score.add(entry);
    }

    /// All the entries.
    pub fn total(&self) -> Score {
        self.total
    }

    /// How many marks were of each [kind](crate::Mark::kind): `correct`, and then the commonest.
    pub fn kinds(&self) -> Vec<(&'static str, u64)> {
        let mut kinds: Vec<_> = self.kinds.iter().map(|(&kind, &count)| (kind, count)).collect();
        kinds.sort_by_key(|&(kind, count)| (kind != "correct", Reverse(count)));
        kinds
    }

    /// Each pupil's score, in the order of the sheet. Names that differ only in letter case are one
    /// pupil's, and the answers that have no name stand together under `None`.
    pub fn pupils(&self) -> impl Iterator<Item = (Option<&Pupil>, Score)> {
        self.pupils.iter().map(|(pupil, score)| (pupil.as_ref(), *score))
    }

    /// The hands that several pupils had and some missed, the one with the lowest share of correct
    /// answers first. A sheet of more than 10,000 different hands has none.
    pub fn hardest(&self) -> Vec<&HandScore> {
        let is_missed = |hand: &&HandScore| hand.score.marked() > hand.score.correct.max(1);
        let ranked = if self.hands.len() > MOST_HANDS { &[] } else { &self.hands[..] };
        let mut hands: Vec<_> = ranked.iter().filter(is_missed).collect();
        // Shares are compared by multiplying across, which is exact.
        let times = |a: &HandScore, b: &HandScore| {
            u128::from(a.score.correct) * u128::from(b.score.marked())
        };
        hands.sort_by(|a, b| times(a, b).cmp(&times(b, a)));
        hands
    }
}
