//! The table of high scores.

use alloc::{string::String, vec::Vec};
use core::cmp::Reverse;

use serde::{Deserialize, Serialize};

/// How many scores are kept for each set of rules.
const PLACES: usize = 10;

/// A finished game's entry in a [`ScoreTable`].
///
/// **Stability:** it is stored in this form, which every later release reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    /// The points.
    pub score: u64,
    /// The level that was reached.
    pub level: u32,
    /// Whether the last level was cleared.
    pub won: bool,
    /// Who played.
    pub player: String,
    /// The [rules](crate::Config::rules_text). Only scores under the same rules are compared.
    pub rules: String,
    /// The name of the game's record, which tells one game from another.
    pub record: String,
}

/// The best ten scores under each set of rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ScoreTable(Vec<HighScore>);

impl ScoreTable {
    /// A table of these scores. Of two equal scores the earlier stays ahead.
    pub fn new(mut scores: Vec<HighScore>) -> Self {
        scores.sort_by_cached_key(|entry| (entry.rules.clone(), Reverse(entry.score)));
        Self(scores)
    }

    /// The scores, grouped by rules with the usual rules first, and best first in a group.
    pub fn scores(&self) -> &[HighScore] {
        &self.0
    }

    /// The place of an entry under its rules, from 1, if it has one.
    pub fn place_of(&self, entry: &HighScore) -> Option<usize> {
        let mut best = self.under(&entry.rules).take(PLACES);
        best.position(|other| other.record == entry.record).map(|index| index + 1)
    }

    /// Adds an entry, and gives those that it pushed out. `None` means that nothing changed: the
    /// entry earned no place, or its record was there already.
    pub fn add(&mut self, entry: HighScore) -> Option<Vec<HighScore>> {
        let ahead = self.under(&entry.rules).filter(|other| other.score >= entry.score).count();
        if ahead >= PLACES || self.0.iter().any(|other| other.record == entry.record) {
            return None;
        }
        let dropped: Vec<_> = self.under(&entry.rules).skip(PLACES - 1).cloned().collect();
        self.0.retain(|other| !dropped.contains(other));
        self.0.push(entry);
        *self = Self::new(core::mem::take(&mut self.0));
        Some(dropped)
    }

    fn under(&self, rules: &str) -> impl Iterator<Item = &HighScore> {
        self.0.iter().filter(move |entry| entry.rules == rules)
    }
}
