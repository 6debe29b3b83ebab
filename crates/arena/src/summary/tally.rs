//! **Stability:** the digest must not change between releases, or equal runs would look different.

use std::{borrow::Cow, ptr};

use common::{Outcome, Seat, Seed};
use serde::{Deserialize, Serialize};

use super::histogram::Histogram;

/// The counts of some games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub games: u64,
    pub actions: u64,
    pub digest: u64,
    pub players: Vec<PlayerTally>,
    /// In the order of their reasons.
    pub endings: Vec<Ending>,
    pub lengths: Histogram,
    pub scores: Histogram,
}

/// The games that ended for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub reason: Cow<'static, str>,
    pub games: u64,
    hash: u64,
}

/// The counts of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayerTally {
    /// The games won alone, won with one other, with two others, and so on.
    pub wins: Vec<u64>,
    pub forfeits: u64,
    /// The games that had scores.
    pub scored: u64,
    /// The sum of the scores, in half points.
    pub halves: i64,
    /// The sum of their squares.
    pub squares: u64,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        Self { players: vec![PlayerTally::default(); players], ..Self::default() }
    }

    #[inline]
    pub fn count(
        &mut self,
        index: u64,
        actions: u64,
        outcome: &Outcome,
        player_in: impl Fn(Seat) -> usize,
    ) {
        let ending = self.ending(outcome.reason());
        ending.games += 1;
        let mut hash = stir(ending.hash, actions);
        for &seat in outcome.winners() {
            hash = stir(hash, seat.index() as u64);
            if let Some(player) = self.players.get_mut(player_in(seat)) {
                player.add_wins(outcome.winners().len() - 1, 1);
            }
        }
        for (seat, score) in Seat::all(self.players.len()).zip(outcome.scores()) {
            hash = stir(hash, score.halves() as u64);
            self.scores.count(score.halves() >> 1);
            self.players[player_in(seat)].count_score(score.halves());
        }
        self.games += 1;
        self.actions += actions;
        self.lengths.count(actions as i64);
        self.digest = self.digest.wrapping_add(Seed::new(hash).derive(index).get());
    }

    pub fn count_forfeit(&mut self, player: usize) {
        self.players[player].forfeits += 1;
    }

    pub fn add(&mut self, other: &Self) {
        self.games = self.games.saturating_add(other.games);
        self.actions = self.actions.saturating_add(other.actions);
        self.digest = self.digest.wrapping_add(other.digest);
        for (player, more) in self.players.iter_mut().zip(&other.players) {
            player.add(more);
        }
        for more in &other.endings {
            self.add_ending(more.reason.clone(), more.games);
        }
        self.lengths.add(&other.lengths);
        self.scores.add(&other.scores);
    }

    pub fn add_ending(&mut self, reason: Cow<'static, str>, games: u64) -> usize {
        let found = self.endings.binary_search_by(|ending| ending.reason.cmp(&reason));
        let place = found.unwrap_or_else(|place| {
            let hash = reason.bytes().map(u64::from).fold(0, stir);
            self.endings.insert(place, Ending { reason, games: 0, hash });
            place
        });
        self.endings[place].games = self.endings[place].games.saturating_add(games);
        place
    }

    /// The tally of a reason. Pointers are compared first, as it is nearly always the same string.
    #[inline]
    fn ending(&mut self, reason: &'static str) -> &mut Ending {
        let seen = self.endings.iter().position(|ending| ptr::eq(&*ending.reason, reason));
        let place = seen.unwrap_or_else(|| self.add_ending(reason.into(), 0));
        &mut self.endings[place]
    }
}

impl PlayerTally {
    #[inline]
    fn add_wins(&mut self, others: usize, games: u64) {
        if self.wins.len() <= others {
            self.wins.resize(others + 1, 0);
        }
        self.wins[others] = self.wins[others].saturating_add(games);
    }

    #[inline]
    fn count_score(&mut self, halves: i64) {
        self.scored += 1;
        self.halves = self.halves.saturating_add(halves);
        self.squares = self.squares.saturating_add(halves.unsigned_abs().saturating_pow(2));
    }

    fn add(&mut self, other: &Self) {
        for (others, &games) in other.wins.iter().enumerate() {
            self.add_wins(others, games);
        }
        self.forfeits = self.forfeits.saturating_add(other.forfeits);
        self.scored = self.scored.saturating_add(other.scored);
        self.halves = self.halves.saturating_add(other.halves);
        self.squares = self.squares.saturating_add(other.squares);
    }
}

#[inline]
fn stir(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(1)
}
