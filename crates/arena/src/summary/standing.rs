use std::fmt;

use serde::Serialize;

use super::tally::PlayerTally;

/// The 97.5th percentile of the normal distribution.
pub(crate) const Z: f64 = 1.959_963_984_540_054;

/// How one player did in a run.
#[derive(Clone, Copy, Debug)]
pub struct Standing<'a> {
    pub(super) name: &'a str,
    pub(super) tally: &'a PlayerTally,
    pub(super) games: u64,
}

/// A 95% confidence interval. In JSON it is `[low, high]`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(into = "[f64; 2]")]
pub struct Interval {
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

impl From<Interval> for [f64; 2] {
    fn from(interval: Interval) -> Self {
        [interval.low, interval.high]
    }
}

impl<'a> Standing<'a> {
    /// The entrant's name.
    pub fn name(&self) -> &'a str {
        self.name
    }

    /// The games won. Joint winners split a win.
    pub fn wins(&self) -> f64 {
        let shares = self.tally.wins.iter().zip(1..);
        shares.fold(0.0, |sum, (&games, winners)| sum + games as f64 / f64::from(winners))
    }

    /// The share of the games won, from 0 to 1.
    pub fn win_share(&self) -> f64 {
        self.wins() / self.games.max(1) as f64
    }

    /// Wilson's interval for the win share. Where wins are split it is a little too wide.
    pub fn win_share_95(&self) -> Interval {
        let (games, wins, share) = (self.games as f64, self.wins(), self.win_share());
        let middle = (wins + Z * Z / 2.0) / (games + Z * Z);
        let reach = Z * libm::sqrt(wins * (1.0 - share) + Z * Z / 4.0) / (games + Z * Z);
        // Rounding must not leave a share of 0 or 1 outside its own interval.
        Interval {
            low: (middle - reach).min(share).max(0.0),
            high: (middle + reach).max(share).min(1.0),
        }
    }

    /// The mean score, over the games that were not forfeited.
    pub fn mean_score(&self) -> Option<f64> {
        let PlayerTally { scored, halves, .. } = *self.tally;
        (scored > 0).then(|| halves as f64 / 2.0 / scored as f64)
    }

    /// The normal interval for the mean score. It takes two scores or more.
    pub fn mean_score_95(&self) -> Option<Interval> {
        let (mean, scored) = (self.mean_score()?, self.tally.scored as f64);
        if self.tally.scored < 2 || self.tally.squares == u64::MAX {
            return None;
        }
        let variance = (self.tally.squares as f64 / 4.0 - scored * mean * mean) / (scored - 1.0);
        let reach = Z * libm::sqrt(variance.max(0.0) / scored);
        Some(Interval { low: mean - reach, high: mean + reach })
    }

    /// The games that this player forfeited.
    pub fn forfeits(&self) -> u64 {
        self.tally.forfeits
    }
}

/// The name, the win share with its 95% interval, the mean score, and any forfeits.
impl fmt::Display for Standing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Interval { low, high } = self.win_share_95();
        let [share, low, high] = [self.win_share(), low, high].map(|share| 100.0 * share);
        write!(f, "{}: wins {share:.1}% ({low:.1}% to {high:.1}%)", self.name)?;
        self.mean_score().map_or(Ok(()), |score| write!(f, ", mean score {score:.2}"))?;
        if self.forfeits() > 0 { write!(f, ", forfeits {}", self.forfeits()) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn near(interval: Interval, low: f64, high: f64) -> bool {
        (interval.low - low).abs() < 1e-4 && (interval.high - high).abs() < 1e-4
    }

    #[test]
    fn half_of_a_hundred_games_has_the_textbook_wilson_interval() {
        let tally = PlayerTally { wins: vec![45, 10], ..PlayerTally::default() };
        let standing = Standing { name: "", tally: &tally, games: 100 };
        assert_eq!(standing.win_share(), 0.5);
        assert!(near(standing.win_share_95(), 0.4038, 0.5962));
        assert_eq!(standing.to_string(), ": wins 50.0% (40.4% to 59.6%)");
    }

    #[test]
    fn scores_of_one_two_and_three_have_a_standard_deviation_of_one() {
        let tally = PlayerTally { scored: 3, halves: 12, squares: 56, ..PlayerTally::default() };
        let interval = Standing { name: "", tally: &tally, games: 3 }.mean_score_95().unwrap();
        assert!(near(interval, 2.0 - 1.1316, 2.0 + 1.1316));
    }
}
