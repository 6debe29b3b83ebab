//! Ratings: how strongly the engine plays, and how strong a player is who has played it.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use common::Level;
use serde::Serialize;

use super::handicap::Handicap;

/// The rating points between two levels.
const STEP: u16 = 250;

/// By level: the positions searched for a move, and the handicap's `noise` and `oversight`.
/// docs/chess-engine.md tells how they were measured.
const STRENGTHS: [(u32, u32, u32); 8] = [
    (60, 180, 80),
    (140, 130, 50),
    (300, 90, 30),
    (850, 55, 16),
    (2_600, 25, 5),
    (10_000, 10, 1),
    (130_000, 4, 0),
    (2_000_000, 4, 0),
];

/// How far a player's rating is expected to be from the opponents' mean, before any game is
/// counted. It keeps the estimate finite when every game was won, or every game lost.
const PRIOR_DEVIATION: f64 = 400.0;

/// A playing strength, from 600 to 2350, on the scale of Stockfish's `UCI_Elo`.
///
/// How the engine plays at a rating may improve between releases.
///
/// ```
/// use board_core::chess::{Rating, SearchBot};
///
/// let opponent = SearchBot::rated("1350".parse::<Rating>()?);
/// # Ok::<(), board_core::chess::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Rating(u16);

impl Rating {
    /// A beginner's, 600.
    pub const MIN: Self = Self(600);
    /// The engine's full strength, 2350.
    pub const MAX: Self = Self(2350);

    /// The rating of this many points, if that is from 600 to 2350.
    pub const fn new(points: u16) -> Option<Self> {
        if Self::MIN.0 <= points && points <= Self::MAX.0 { Some(Self(points)) } else { None }
    }

    /// The rating of a level: 600 at level 1, and 250 more with each level.
    pub const fn of_level(level: Level) -> Self {
        Self(Self::MIN.0 + STEP * (level.get() as u16 - 1))
    }

    /// The rating's points.
    pub const fn get(self) -> u16 {
        self.0
    }

    /// The rows of [`STRENGTHS`] around this rating, and its place between them from 0 to 1.
    fn between_levels(self) -> ([(u32, u32, u32); 2], f64) {
        let row = usize::from((self.0 - Self::MIN.0) / STEP).min(STRENGTHS.len() - 2);
        let share = f64::from(self.0 - Self::MIN.0) / f64::from(STEP) - row as f64;
        ([STRENGTHS[row], STRENGTHS[row + 1]], share)
    }

    /// The positions searched for a move. Each doubling is worth about the same number of points.
    pub(super) fn nodes(self) -> u64 {
        let ([(low, ..), (high, ..)], share) = self.between_levels();
        libm::round(f64::from(low) * libm::pow(f64::from(high) / f64::from(low), share)) as u64
    }

    pub(super) fn handicap(self, seed: u64) -> Handicap {
        let ([low, high], share) = self.between_levels();
        let blend = |low: u32, high: u32| {
            libm::round(f64::from(low) * (1.0 - share) + f64::from(high) * share) as u32
        };
        Handicap {
            seed,
            noise: blend(low.1, high.1),
            oversight: blend(low.2, high.2),
            recaptures_at_once: self.0 < 1250,
            perfect_men: match self.0 {
                ..1100 => 0,
                1100..1600 => 3,
                _ => 4,
            },
        }
    }

    /// Whether a search may use what earlier ones found. The lower ratings make other errors in each
    /// search, so they start afresh. The highest need the help to play up to their rating on a fast
    /// clock, which ends a search long before its positions are used up.
    pub(super) fn remembers(self) -> bool {
        self.0 > 2100
    }

    /// How many moves of the opening repertoire a player of this rating knows.
    pub(super) fn known_moves(self) -> u32 {
        u32::from(self.0 / STEP).min(7)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text is not a rating.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a whole number from {} to {}", Rating::MIN, Rating::MAX)]
#[non_exhaustive]
pub struct ParseRatingError;

impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(ParseRatingError)
    }
}

/// A player's rating, as far as games against rated opponents show it.
///
/// ```
/// use board_core::chess::{Rating, RatingEstimate};
///
/// let opponent = Rating::new(1500).unwrap();
/// let estimate = RatingEstimate::of([(opponent, 1.0), (opponent, 0.5), (opponent, 0.0)]).unwrap();
/// assert_eq!(estimate.rating, 1500);
/// assert!(estimate.low < 1300 && estimate.high > 1700);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct RatingEstimate {
    /// The estimated rating: the posterior's median. It and the bounds are rounded to ten points.
    pub rating: u16,
    /// The low end of the 95% interval.
    pub low: u16,
    /// The high end.
    pub high: u16,
    /// How many games the estimate is based on.
    pub games: usize,
}

impl RatingEstimate {
    /// The Bayesian estimate under Elo's model, from each game's opponent and the player's score in
    /// it: 1, 0.5 or 0. It is `None` without a game.
    pub fn of(games: impl IntoIterator<Item = (Rating, f64)>) -> Option<Self> {
        let games: Vec<(f64, f64)> = (games.into_iter())
            .filter(|(_, score)| (0.0..=1.0).contains(score))
            .map(|(opponent, score)| (f64::from(opponent.0), score))
            .collect();
        if games.is_empty() {
            return None;
        }
        let mean = games.iter().map(|&(opponent, _)| opponent).sum::<f64>() / games.len() as f64;
        let log_posterior = |rating: f64| {
            let log_chance = |lead: f64| -libm::log1p(libm::pow(10.0, -lead / 400.0));
            let of_game = |&(opponent, score): &(f64, f64)| {
                let lead = rating - opponent;
                score * log_chance(lead) + (1.0 - score) * log_chance(-lead)
            };
            let deviations = (rating - mean) / PRIOR_DEVIATION;
            games.iter().map(of_game).sum::<f64>() - deviations * deviations / 2.0
        };

        let ratings = (0..=4000_u16).step_by(10);
        let logs: Vec<f64> = ratings.clone().map(|rating| log_posterior(rating.into())).collect();
        let peak = logs.iter().copied().fold(f64::MIN, f64::max);
        let weights = logs.iter().map(|log| libm::exp(log - peak));
        let total: f64 = weights.clone().sum();
        let quantile = |share: f64| {
            let mut below = 0.0;
            ratings.clone().zip(weights.clone()).find_map(|(rating, weight)| {
                below += weight;
                (below >= share * total).then_some(rating)
            })
        };
        let (low, high) = (quantile(0.025)?, quantile(0.975)?);
        Some(Self { rating: quantile(0.5)?, low, high, games: games.len() })
    }
}
