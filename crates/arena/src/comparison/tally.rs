//! The counts of a comparison. They are integers, so that shards add up exactly.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    distinct::Distinct,
    likelihood::{Results, student},
    table::{Fixture, Table},
};
use crate::summary::standing::Interval;

/// A whole win, in integer parts. It divides evenly among up to 16 joint winners, and by every
/// number of games that a player can have from one seed.
pub(super) const WIN: i64 = 4 * 720_720;

/// The part of one game's result that is tallied.
#[derive(Clone, Copy, Debug)]
pub(super) struct GameResult {
    /// The share of the fixture's player, in parts of [`WIN`]. An opponent has the rest.
    pub share: i64,
    /// The player's and the opponent's scores in half points, unless there was a forfeit.
    pub scores: Option<[i64; 2]>,
    pub low_is_good: bool,
    /// Who forfeited: a player, or `None` for one of the others.
    pub forfeit: Option<Option<usize>>,
    pub fingerprint: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub pairs: u64,
    pub low_is_good: bool,
    pub others_forfeits: u64,
    /// How many games each player forfeited.
    pub forfeits: Vec<u64>,
    /// For each player, its results from each seed.
    pub players: Vec<Counts>,
    /// For each pairing, the first player's results less the second's.
    pub pairings: Vec<Counts>,
    /// For each fixture, its different games.
    pub fixtures: Vec<Distinct>,
}

/// The sums of a series of results, one from each seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Counts {
    /// How often each share occurred, in parts of [`WIN`].
    pub shares: BTreeMap<i64, u64>,
    /// The seeds that gave a score.
    scored: u64,
    /// The sum of the scores, in half points, each summed over the seed's games.
    halves: i64,
    /// The sum of their squares.
    squares: u64,
}

impl Tally {
    pub fn new(table: Table) -> Self {
        Self {
            pairs: 0,
            low_is_good: false,
            others_forfeits: 0,
            forfeits: vec![0; table.players],
            players: vec![Counts::default(); table.players],
            pairings: vec![Counts::default(); table.pairings().count()],
            fixtures: vec![Distinct::default(); table.fixtures().len()],
        }
    }

    /// Counts the games of one seed, which are in the order of `fixtures`.
    pub fn count(&mut self, table: Table, fixtures: &[Fixture], games: &[GameResult]) {
        self.pairs += 1;
        for (game, distinct) in games.iter().zip(&mut self.fixtures) {
            distinct.count(game.fingerprint);
            self.low_is_good |= game.low_is_good;
            match game.forfeit {
                Some(Some(player)) => self.forfeits[player] += 1,
                Some(None) => self.others_forfeits += 1,
                None => {}
            }
        }
        for (player, counts) in self.players.iter_mut().enumerate() {
            let (mut share, mut score) = (0, Some(0i64));
            for (fixture, game) in fixtures.iter().zip(games).filter(|(f, _)| f.has(player)) {
                let side = usize::from(fixture.player != player);
                share += [game.share, WIN - game.share][side];
                score = score.zip(game.scores).map(|(sum, own)| sum.saturating_add(own[side]));
            }
            counts.count(share / table.games_each() as i64, score);
        }
        for (pairing, counts) in table.pairings().zip(&mut self.pairings) {
            // If the two swap seats, this also equals the difference of their mean shares.
            let [first, second] = pairing.games.map(|game| games[game]);
            let lead = |game: GameResult| game.scores.map(|[own, other]| own.saturating_sub(other));
            let score = lead(first).zip(lead(second)).map(|(a, b)| a.saturating_sub(b));
            counts.count(first.share - second.share, score);
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.pairs += other.pairs;
        self.low_is_good |= other.low_is_good;
        self.others_forfeits = self.others_forfeits.saturating_add(other.others_forfeits);
        for (forfeits, more) in self.forfeits.iter_mut().zip(&other.forfeits) {
            *forfeits = forfeits.saturating_add(*more);
        }
        self.players.iter_mut().zip(&other.players).for_each(|(counts, more)| counts.add(more));
        self.pairings.iter_mut().zip(&other.pairings).for_each(|(counts, more)| counts.add(more));
        self.fixtures.iter_mut().zip(&other.fixtures).for_each(|(games, more)| games.add(more));
    }

    /// Whether playing at `table` could have given these counts.
    pub fn fits(&self, table: Table) -> bool {
        let blank = Self::new(table);
        let shape = |tally: &Self| {
            [tally.forfeits.len(), tally.players.len(), tally.pairings.len(), tally.fixtures.len()]
        };
        shape(self) == shape(&blank)
            && self.players.iter().all(|counts| counts.fits(self.pairs, 0))
            && self.pairings.iter().all(|counts| counts.fits(self.pairs, -WIN))
    }
}

impl Counts {
    /// The mean share, from 0 to 1, or the mean difference.
    pub fn mean_share(&self) -> f64 {
        let weighed = |(&share, &count): (&i64, &u64)| i128::from(share) * i128::from(count);
        let (sum, seeds) = (self.shares.iter().map(weighed).sum::<i128>(), self.seeds());
        sum as f64 / WIN as f64 / seeds.max(1) as f64
    }

    /// The shares, whose lower bound is `least`, weighted as the evidence of `pairs` pairs.
    pub fn results(&self, least: f64, pairs: u64) -> Results {
        let counts = self.shares.iter().map(|(&share, &count)| (share as f64 / WIN as f64, count));
        Results::new(counts, least..=1.0, pairs)
    }

    /// The mean score in a game, where each seed gave `games` of them.
    pub fn mean_score(&self, games: usize) -> Option<f64> {
        (self.scored > 0).then(|| self.halves as f64 / self.scored as f64 / (2 * games) as f64)
    }

    /// Student's 95% interval for the mean score, from at most `pairs` pairs. It needs two.
    pub fn mean_score_95(&self, games: usize, pairs: u64) -> Option<Interval> {
        let (mean, pairs) = (self.mean_score(games)?, pairs.min(self.scored));
        if pairs < 2 || self.squares == u64::MAX {
            return None;
        }
        let (sum, scored) = (self.halves as f64, self.scored as f64);
        let spread = (self.squares as f64 - sum * sum / scored).max(0.0) / scored;
        let reach = student(pairs) * libm::sqrt(spread / (pairs - 1) as f64) / (2 * games) as f64;
        Some(Interval { low: mean - reach, high: mean + reach })
    }

    fn seeds(&self) -> u128 {
        self.shares.values().copied().map(u128::from).sum()
    }

    fn count(&mut self, share: i64, halves: Option<i64>) {
        *self.shares.entry(share).or_default() += 1;
        if let Some(halves) = halves {
            self.scored += 1;
            self.halves = self.halves.saturating_add(halves);
            self.squares = self.squares.saturating_add(halves.unsigned_abs().saturating_pow(2));
        }
    }

    fn add(&mut self, other: &Self) {
        for (&share, &count) in &other.shares {
            *self.shares.entry(share).or_default() += count;
        }
        self.scored += other.scored;
        self.halves = self.halves.saturating_add(other.halves);
        self.squares = self.squares.saturating_add(other.squares);
    }

    fn fits(&self, pairs: u64, least: i64) -> bool {
        self.seeds() == u128::from(pairs)
            && self.scored <= pairs
            && self.shares.iter().all(|(share, &count)| (least..=WIN).contains(share) && count > 0)
    }
}
