//! What a comparison found. The fields have the same names in JSON, where an infinite Elo is null.

use serde::Serialize;

use super::sequential::{Hypothesis, Sprt};
use crate::summary::standing::Interval;

/// How one player did, against all the others.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Contender {
    /// The entrant's name.
    pub name: String,
    /// Its [share](common::Outcome::share) of the wins, from 0 to 1. A draw between two is half.
    pub share: f64,
    /// The 95% confidence interval of `share`.
    pub share_95: Interval,
    /// The games that it forfeited. They count in the share.
    pub forfeits: u64,
    /// Its mean score, over the seeds from which none of its games was forfeited.
    pub mean_score: Option<f64>,
    /// The 95% confidence interval of `mean_score`. It needs at least two pairs.
    pub mean_score_95: Option<Interval>,
}

/// How one player did against another, pair by pair.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Matchup {
    /// The first player, by its index among the entrants.
    pub first: usize,
    /// The second player.
    pub second: usize,
    /// How many of the pairs count as evidence. A copy of an earlier pair does not.
    pub distinct_pairs: u64,
    /// The first player's share of the wins minus the second's, from −1 to 1.
    pub difference: f64,
    /// The 95% confidence interval of `difference`.
    pub difference_95: Interval,
    /// Who is better, if the interval leaves out 0.
    pub verdict: Verdict,
    /// If the verdict is undecided, about how many more pairs would decide it at this difference.
    pub pairs_to_decide: Option<u64>,
    /// The first player's Elo minus the second's, with two seats. It is infinite if one won all.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elo: Option<f64>,
    /// The 95% confidence interval of `elo`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elo_95: Option<Interval>,
    /// In a game of two seats, how many pairs the first player scored 0, ½, 1, 1½ and 2 in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pentanomial: Option<[u64; 5]>,
    /// The first player's mean score minus the second's, over the pairs with no forfeit.
    pub score_difference: Option<f64>,
    /// The 95% confidence interval of `score_difference`. It needs at least two pairs.
    pub score_difference_95: Option<Interval>,
    /// Who has the better scores. Where points are penalties, lower is better.
    pub score_verdict: Verdict,
}

impl Matchup {
    /// The player that [`verdict`](Self::verdict) finds better, by its place among the entrants.
    pub fn winner(&self) -> Option<usize> {
        self.favoured_by(self.verdict)
    }

    /// The player that [`score_verdict`](Self::score_verdict) finds better.
    pub fn score_winner(&self) -> Option<usize> {
        self.favoured_by(self.score_verdict)
    }

    fn favoured_by(&self, verdict: Verdict) -> Option<usize> {
        match verdict {
            Verdict::First => Some(self.first),
            Verdict::Second => Some(self.second),
            Verdict::Undecided => None,
        }
    }
}

/// Which of two players is better, at 95%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The first player is better.
    First,
    /// The second player is better.
    Second,
    /// The pairs played do not show who is better.
    Undecided,
}

impl Verdict {
    /// The verdict from the confidence interval of the first player's lead over the second.
    pub(super) fn of(lead: Interval) -> Self {
        if lead.low > 0.0 {
            Self::First
        } else if lead.high < 0.0 {
            Self::Second
        } else {
            Self::Undecided
        }
    }
}

/// Where a sequential test stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SprtStatus {
    /// The test.
    #[serde(skip)]
    pub sprt: Sprt,
    /// The log-likelihood ratio of its high bound to its low one.
    pub llr: f64,
    /// The bound that the test accepted, once it has decided.
    pub accepted: Option<Hypothesis>,
    /// While undecided, about how many more pairs it would take if `llr` kept growing at its rate.
    #[serde(skip)]
    pub pairs_to_decide: Option<u64>,
}
