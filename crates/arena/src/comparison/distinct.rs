//! Counts distinct games in fixed memory, from the K smallest of their hashes (Bar-Yossef and
//! others, 2002). Merging two counters gives exactly the counter of all their games.

use serde::{Deserialize, Serialize};

/// Up to this many games are counted exactly. Beyond that the standard error is 1 / √K, or 4.4%.
const K: usize = 512;

/// How many hexadecimal digits of a hash are kept.
const DIGITS: usize = 10;

/// An estimate above this share of the games is within four standard errors of "all distinct".
const NEARLY_ALL: f64 = 0.82;

/// The smallest hashes seen, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Distinct(Vec<u64>);

impl Distinct {
    pub fn count(&mut self, fingerprint: u64) {
        self.insert(fingerprint >> (64 - 4 * DIGITS));
    }

    pub fn add(&mut self, other: &Self) {
        other.0.iter().for_each(|&hash| self.insert(hash));
    }

    /// How many of the `games` that were counted differ.
    pub fn among(&self, games: u64) -> u64 {
        let Some(&largest) = self.0.get(K - 1) else { return games.min(self.0.len() as u64) };
        let estimate = (K - 1) as f64 * (1u64 << (4 * DIGITS)) as f64 / largest as f64;
        if estimate >= games as f64 * NEARLY_ALL {
            games
        } else {
            games.min(estimate as u64).max(K as u64)
        }
    }

    pub fn is_exact(&self) -> bool {
        self.0.len() < K
    }

    fn insert(&mut self, hash: u64) {
        if self.0.get(K - 1).is_none_or(|&largest| hash < largest)
            && let Err(place) = self.0.binary_search(&hash)
        {
            self.0.insert(place, hash);
            self.0.truncate(K);
        }
    }
}

impl From<Distinct> for String {
    fn from(Distinct(hashes): Distinct) -> Self {
        hashes.iter().map(|hash| format!("{hash:0DIGITS$x}")).collect()
    }
}

impl TryFrom<String> for Distinct {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let read = |digits| u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
        let hashes: Option<Vec<_>> = text.as_bytes().chunks(DIGITS).map(read).collect();
        let is_sound = |hashes: &Vec<u64>| hashes.len() <= K && hashes.is_sorted_by(|a, b| a < b);
        hashes.filter(is_sound).map(Self).ok_or("the fingerprints of the games are damaged")
    }
}

#[cfg(test)]
mod tests {
    use common::Seed;

    use super::*;

    fn among(games: u64, different: u64) -> u64 {
        let mut distinct = Distinct::default();
        (0..games).for_each(|game| distinct.count(Seed::new(1).derive(game % different).get()));
        distinct.among(games)
    }

    #[test]
    fn few_games_are_counted_and_many_are_estimated() {
        assert_eq!(among(10_000, 511), 511);
        assert!((4_400..5_600).contains(&among(50_000, 5_000)));
        assert_eq!(among(50_000, 50_000), 50_000);
    }
}
