use std::ops::Range;

use common::Seed;

use super::{
    figures::{Contender, Matchup, SprtStatus, Verdict},
    sequential::{self, Sprt},
    table::{Pairing, Table},
    tally::{Counts, Tally, WIN},
};
use crate::{
    merge::{self, MergeError, Shard, sealed::Absorb},
    setup::Settings,
    summary::standing::Interval,
};

/// A run counts as repeating itself once it has this many pairs for each distinct one.
const COPIES_EACH: u64 = 4;

/// A sequential test stops for repetition only after this many pairs. Fewer may be alike by chance.
const LEAST_TO_REPEAT: u64 = 32;

/// The results of a [`Comparison`](crate::Comparison). Its serde form is meant for JSON.
#[derive(Clone, Debug, PartialEq)]
pub struct ComparisonSummary {
    pub(super) settings: Settings,
    pub(super) names: Vec<String>,
    pub(super) others: Option<String>,
    pub(super) seats: usize,
    pub(super) sprt: Option<Sprt>,
    pub(super) first_pair: u64,
    pub(super) tally: Tally,
}

impl ComparisonSummary {
    /// Adds up adjacent shards, in any order, to exactly the summary of the whole comparison.
    pub fn merge(shards: impl IntoIterator<Item = Self>) -> Result<Self, MergeError> {
        merge::merge(shards)
    }

    /// The [name](common::Game::NAME) of the game.
    pub fn game(&self) -> &str {
        &self.settings.game
    }

    /// The seed of the comparison.
    pub fn seed(&self) -> Seed {
        self.settings.seed
    }

    /// How many seats the game has.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Who filled the other seats, in a game of three or more.
    pub fn others(&self) -> Option<&str> {
        self.others.as_deref()
    }

    /// How many games the players in the other seats forfeited.
    pub fn others_forfeits(&self) -> u64 {
        self.tally.others_forfeits
    }

    /// The index of the first pair.
    pub fn first_pair(&self) -> u64 {
        self.first_pair
    }

    /// How many pairs were played between each two players.
    pub fn pairs(&self) -> u64 {
        self.tally.pairs
    }

    /// How many games were played in all.
    pub fn games(&self) -> u64 {
        self.pairs().saturating_mul(self.tally.fixtures.len() as u64)
    }

    /// How many games were distinct: not a copy of another by the same players in the same order.
    ///
    /// The count is exact below 512 pairs. Beyond that it is an estimate with a standard error of
    /// 4%, which is rounded up to all the games unless about a fifth of them are copies.
    pub fn distinct_games(&self) -> u64 {
        let each = self.tally.fixtures.iter().map(|games| games.among(self.pairs()));
        each.fold(0, u64::saturating_add)
    }

    /// Whether [`distinct_games`](Self::distinct_games) was counted, not estimated.
    pub fn is_distinct_exact(&self) -> bool {
        self.tally.fixtures.iter().all(|games| games.is_exact())
    }

    /// Whether the pairs of some two players are mostly copies, so that more would show nothing.
    pub fn is_repeating(&self) -> bool {
        let is_repeating = |pairing| self.distinct_pairs(pairing) <= self.pairs() / COPIES_EACH;
        self.pairs() > 0 && self.table().pairings().any(is_repeating)
    }

    /// How each player did, in the order of the entrants.
    pub fn players(&self) -> Vec<Contender> {
        let games = self.table().games_each();
        let contender = |(player, counts): (usize, &Counts)| {
            let own = self.table().pairings().filter(|pairing| pairing.players.contains(&player));
            let pairs = own.map(|pairing| self.distinct_pairs(pairing)).max().unwrap_or_default();
            Contender {
                name: self.names[player].clone(),
                share: counts.mean_share(),
                share_95: counts.results(0.0, pairs).interval(counts.mean_share()),
                forfeits: self.tally.forfeits[player],
                mean_score: counts.mean_score(games),
                mean_score_95: counts.mean_score_95(games, pairs),
            }
        };
        self.tally.players.iter().enumerate().map(contender).collect()
    }

    /// The first player against the second.
    pub fn matchup(&self) -> Matchup {
        self.matchup_of(Self::FIRST_TWO, &self.tally.pairings[0])
    }

    /// Every player against every later one: the first against the second, the third, and so on.
    pub fn matchups(&self) -> Vec<Matchup> {
        let pairings = self.table().pairings().zip(&self.tally.pairings);
        pairings.map(|(pairing, counts)| self.matchup_of(pairing, counts)).collect()
    }

    /// Where the sequential test stands, if there is one.
    pub fn sprt(&self) -> Option<SprtStatus> {
        let (sprt, pairs) = (self.sprt?, self.distinct_pairs(Self::FIRST_TWO));
        let [low, high] = sprt.differences(self.seats);
        let llr = self.tally.pairings[0].results(-1.0, pairs).log_likelihood_ratio(low, high);
        let accepted = sprt.accepts(llr);
        let pairs_to_decide = more_pairs(pairs, sprt.threshold() / llr.abs());
        let pairs_to_decide = pairs_to_decide.filter(|_| accepted.is_none());
        Some(SprtStatus { sprt, llr, accepted, pairs_to_decide })
    }

    /// Whether there is a sequential test, and it has decided or can learn nothing more.
    pub fn is_settled(&self) -> bool {
        self.sprt().is_some_and(|status| {
            status.accepted.is_some() || self.pairs() >= LEAST_TO_REPEAT && self.is_repeating()
        })
    }

    const FIRST_TWO: Pairing = Pairing { players: [0, 1], games: [0, 1] };

    pub(super) fn table(&self) -> Table {
        Table { players: self.names.len(), seats: self.seats }
    }

    /// The name in JSON of a setting that differs.
    pub(super) fn different_setting(&self, other: &Self) -> Option<&'static str> {
        (self.settings.difference(&other.settings))
            .or((self.names != other.names).then_some("players"))
            .or((self.others != other.others).then_some("others"))
            .or((self.seats != other.seats).then_some("seats"))
            .or((self.sprt != other.sprt).then_some("sprt"))
    }

    /// A lower bound on the distinct pairs: two pairs differ if either of their games does.
    fn distinct_pairs(&self, pairing: Pairing) -> u64 {
        let [first, second] =
            pairing.games.map(|game| self.tally.fixtures[game].among(self.pairs()));
        first.max(second)
    }

    fn matchup_of(&self, pairing: Pairing, counts: &Counts) -> Matchup {
        let (pairs, difference) = (self.distinct_pairs(pairing), counts.mean_share());
        let interval = counts.results(-1.0, pairs).interval(difference);
        let verdict = Verdict::of(interval);
        // An interval narrows with the square root of the number of pairs.
        let reach = difference - if difference > 0.0 { interval.low } else { interval.high };
        let pairs_to_decide = more_pairs(pairs, (reach / difference) * (reach / difference));

        let games = self.table().games_each_in_a_pair();
        let score_difference_95 = counts.mean_score_95(games, pairs);
        let score_lead =
            score_difference_95.map(|Interval { low, high }| match self.tally.low_is_good {
                true => Interval { low: -high, high: -low },
                false => Interval { low, high },
            });

        let is_head_to_head = self.table().is_head_to_head();
        let [elo, low, high] = [difference, interval.low, interval.high].map(sequential::elo);
        let pairs_at = |half_wins| counts.shares.get(&(half_wins * WIN / 2)).copied().unwrap_or(0);
        Matchup {
            first: pairing.players[0],
            second: pairing.players[1],
            distinct_pairs: pairs,
            difference,
            difference_95: interval,
            verdict,
            pairs_to_decide: pairs_to_decide.filter(|_| verdict == Verdict::Undecided),
            elo: is_head_to_head.then_some(elo),
            elo_95: is_head_to_head.then_some(Interval { low, high }),
            pentanomial: is_head_to_head.then(|| [-2, -1, 0, 1, 2].map(pairs_at)),
            score_difference: counts.mean_score(games),
            score_difference_95,
            score_verdict: score_lead.map_or(Verdict::Undecided, Verdict::of),
        }
    }
}

/// How many more pairs make `factor` times `pairs`. `None` if that is out of all reach.
fn more_pairs(pairs: u64, factor: f64) -> Option<u64> {
    let more = pairs as f64 * (factor - 1.0);
    (more < 1e15).then(|| (more.ceil() as u64).max(1))
}

impl Shard for ComparisonSummary {
    fn indices(&self) -> Range<u64> {
        self.first_pair..self.first_pair + self.pairs()
    }
}

impl Absorb for ComparisonSummary {
    fn require_same_run(&self, other: &Self) -> Result<(), MergeError> {
        if other.sprt.is_some() {
            return Err(MergeError::Sequential);
        }
        self.different_setting(other).map(MergeError::Different).map_or(Ok(()), Err)
    }

    fn absorb(&mut self, other: &Self) {
        self.first_pair = self.first_pair.min(other.first_pair);
        self.tally.add(&other.tally);
    }
}
