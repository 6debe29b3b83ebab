//! What the results of the pairs say about their true mean, by empirical likelihood (Owen, 1988).
//!
//! The method assumes nothing about their distribution but its bounds. So it works for a few pairs,
//! and for pairs that all came out alike, where a normal interval would have no width.

use std::ops::RangeInclusive;

use crate::summary::standing::{Interval, Z};

/// The steps of a bisection, which are enough for twelve decimal digits.
const STEPS: usize = 40;

pub(super) struct Results {
    /// Each value, and the fraction of the pairs that had it.
    parts: Vec<(f64, f64)>,
    bounds: RangeInclusive<f64>,
    /// How many pairs count as evidence.
    pairs: u64,
}

impl Results {
    pub fn new(
        counts: impl Iterator<Item = (f64, u64)> + Clone,
        bounds: RangeInclusive<f64>,
        pairs: u64,
    ) -> Self {
        let total: f64 = counts.clone().map(|(_, count)| count as f64).sum();
        let parts = counts.map(|(value, count)| (value, count as f64 / total)).collect();
        Self { parts, bounds, pairs }
    }

    /// The logarithm of how much likelier the results are if the true mean is `high` than `low`.
    pub fn log_likelihood_ratio(&self, low: f64, high: f64) -> f64 {
        self.surprise(low) - self.surprise(high)
    }

    /// The true means that the results do not rule out at 95%, around their own `mean`.
    pub fn interval(&self, mean: f64) -> Interval {
        let (least, most) = (*self.bounds.start(), *self.bounds.end());
        if self.pairs == 0 {
            return Interval { low: least, high: most };
        }
        let t = student(self.pairs);
        let edge = |bound| bisect(mean, bound, |truth| 2.0 * self.surprise(truth) < t * t);
        Interval { low: edge(least), high: edge(most) }
    }

    /// How far the log-likelihood falls from its best, under the likeliest distribution whose
    /// mean is `truth`. That is the maximum of a concave function of one multiplier.
    fn surprise(&self, truth: f64) -> f64 {
        let terms = || self.parts.iter().map(|&(value, part)| (value - truth, part));
        let slope =
            |lambda: f64| terms().map(|(x, part)| part * x / (1.0 + lambda * x)).sum::<f64>();
        let (least, most) =
            (1.0 / (truth - self.bounds.end()), 1.0 / (truth - self.bounds.start()));
        let lambda = bisect(least, most, |lambda| slope(lambda) > 0.0);
        self.pairs as f64 * terms().map(|(x, part)| part * libm::log1p(lambda * x)).sum::<f64>()
    }
}

/// Finds by bisection the point between `inside` and `outside` at which `holds` turns false.
fn bisect(mut inside: f64, mut outside: f64, holds: impl Fn(f64) -> bool) -> f64 {
    for _ in 0..STEPS {
        let middle = inside.midpoint(outside);
        if holds(middle) { inside = middle } else { outside = middle }
    }
    inside.midpoint(outside)
}

/// The 97.5th percentile of Student's t for a mean of `count` values.
pub(super) fn student(count: u64) -> f64 {
    const FEW: [f64; 5] = [12.706, 4.303, 3.182, 2.776, 2.571];
    let freedom = count.saturating_sub(1).max(1);
    FEW.get(freedom.min(9) as usize - 1).copied().unwrap_or_else(|| {
        // Fisher's expansion in the degrees of freedom.
        let (n, z2) = (freedom as f64, Z * Z);
        let third = (((3.0 * z2 + 19.0) * z2 + 17.0) * z2 - 15.0) / 384.0;
        let second = ((5.0 * z2 + 16.0) * z2 + 3.0) / 96.0;
        Z * (1.0 + ((z2 + 1.0) / 4.0 + (second + third / n) / n) / n)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coin(heads: u64, tails: u64) -> Results {
        Results::new([(1.0, heads), (0.0, tails)].into_iter(), 0.0..=1.0, heads + tails)
    }

    #[test]
    fn for_a_coin_the_ratio_is_the_binomial_one() {
        let binomial = 60.0 * (0.6f64 / 0.5).ln() + 40.0 * (0.4f64 / 0.5).ln();
        assert!((coin(60, 40).log_likelihood_ratio(0.5, 0.6) - binomial).abs() < 1e-6);
    }

    #[test]
    fn a_large_sample_has_the_normal_interval() {
        let Interval { low, high } = coin(5_000, 5_000).interval(0.5);
        assert!((low - 0.4902).abs() < 1e-4 && (high - 0.5098).abs() < 1e-4);
    }

    #[test]
    fn it_takes_six_wins_in_a_row_to_rule_out_a_fair_coin_as_in_the_sign_test() {
        let wins = |count| Results::new([(1.0, count)].into_iter(), 0.0..=1.0, count).interval(1.0);
        assert!(wins(5).low < 0.5 && wins(6).low > 0.5);
        assert_eq!(wins(6).high, 1.0);
    }

    #[test]
    fn student_agrees_with_the_tables() {
        for (count, tabled) in [(2, 12.706), (7, 2.447), (11, 2.228), (31, 2.042), (121, 1.980)] {
            assert!((student(count) - tabled).abs() < 0.003, "{count}");
        }
    }
}
