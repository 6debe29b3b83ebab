//! Wald's sequential probability ratio test, generalised to results of unknown distribution.

use serde::{Deserialize, Serialize};

/// A test between two claims on how much better the first player is: by `low`, or by `high`.
///
/// The bounds are Elo in a game of two seats, and otherwise percentage points of the difference
/// in share. The test stops as soon as the pairs favour one claim clearly enough.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    low: f64,
    high: f64,
    error_rate: f64,
}

/// Why numbers do not make an [`Sprt`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SprtError {
    /// The first bound is not below the second.
    #[error("the low bound must be below the high bound")]
    Order,
    /// A bound is beyond this limit, so no game could show such a lead.
    #[error("a bound must be less than {0} either way")]
    Range(u32),
    /// The error rate is not above 0 and below a half.
    #[error("the error rate must lie between 0 and 0.5")]
    ErrorRate,
}

/// The claim that a test accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hypothesis {
    /// The first player's lead is the low bound, or less.
    Low,
    /// The first player's lead is the high bound, or more.
    High,
}

const MOST_ELO: u32 = 2000;
const MOST_POINTS: u32 = 100;

impl Sprt {
    /// A test that errs 5% of the time when the truth is one of the bounds.
    pub fn new(low: f64, high: f64) -> Result<Self, SprtError> {
        Self { low, high, error_rate: 0.05 }.validate(2)
    }

    /// Sets how often the test may accept the wrong bound, in either direction.
    pub fn with_error_rate(self, error_rate: f64) -> Result<Self, SprtError> {
        Self { error_rate, ..self }.validate(2)
    }

    /// The low bound.
    pub fn low(&self) -> f64 {
        self.low
    }

    /// The high bound.
    pub fn high(&self) -> f64 {
        self.high
    }

    /// The test accepts `high` once the log-likelihood ratio reaches this, and `low` at minus this.
    pub fn threshold(&self) -> f64 {
        libm::log((1.0 - self.error_rate) / self.error_rate)
    }

    pub(super) fn validate(self, seats: usize) -> Result<Self, SprtError> {
        let most = if seats == 2 { MOST_ELO } else { MOST_POINTS };
        if ![self.low, self.high].iter().all(|bound| bound.abs() < f64::from(most)) {
            Err(SprtError::Range(most))
        } else if self.low >= self.high {
            Err(SprtError::Order)
        } else if self.error_rate > 0.0 && self.error_rate < 0.5 {
            Ok(self)
        } else {
            Err(SprtError::ErrorRate)
        }
    }

    /// The bounds as differences in share.
    pub(super) fn differences(&self, seats: usize) -> [f64; 2] {
        [self.low, self.high].map(|bound| match seats {
            2 => 2.0 / (1.0 + libm::pow(10.0, -bound / 400.0)) - 1.0,
            _ => bound / 100.0,
        })
    }

    pub(super) fn accepts(&self, llr: f64) -> Option<Hypothesis> {
        let favoured = if llr > 0.0 { Hypothesis::High } else { Hypothesis::Low };
        (llr.abs() >= self.threshold()).then_some(favoured)
    }
}

/// The rating gap at which the stronger player leads by `difference` in share.
pub(super) fn elo(difference: f64) -> f64 {
    400.0 * libm::log10((1.0 + difference) / (1.0 - difference))
}
