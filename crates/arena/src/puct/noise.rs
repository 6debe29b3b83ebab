//! Dirichlet noise. It is drawn here from `Rng`'s own fractions so that a seed gives the same noise
//! on every platform.

use std::f64::consts::TAU;

use common::Rng;

/// A draw from the symmetric Dirichlet distribution: `count` fractions that add up to 1.
pub(super) fn dirichlet(count: usize, alpha: f64, rng: &mut Rng) -> Vec<f64> {
    // With a small alpha the draws themselves would all round to 0, so their logarithms are used.
    let mut draws: Vec<_> = (0..count).map(|_| log_gamma_draw(alpha, rng)).collect();
    softmax(&mut draws);
    draws
}

/// Turns logits into chances. They are NaN if a logit is NaN or +∞, or if all are −∞.
pub(super) fn softmax(logits: &mut [f64]) {
    let largest = logits.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    logits.iter_mut().for_each(|logit| *logit = libm::expf((*logit - largest) as f32).into());
    let sum: f64 = logits.iter().sum();
    logits.iter_mut().for_each(|weight| *weight /= sum);
}

/// The logarithm of a draw from Gamma(`shape`). Marsaglia and Tsang's method gives one from
/// Gamma(`shape` + 1), and a uniform draw to the power 1 / `shape` scales that down.
fn log_gamma_draw(shape: f64, rng: &mut Rng) -> f64 {
    let mut log_uniform = || libm::log(1.0 - rng.fraction());
    let d = shape + 2.0 / 3.0;
    loop {
        let normal = (-2.0 * log_uniform()).sqrt() * libm::cos(TAU * libm::exp(log_uniform()));
        let root = 1.0 + normal / (9.0 * d).sqrt();
        let v = root * root * root;
        if v > 0.0 && log_uniform() < normal * normal / 2.0 + d * (1.0 - v + libm::log(v)) {
            return libm::log(d * v) + log_uniform() / shape;
        }
    }
}

#[cfg(test)]
mod tests {
    use common::Seed;

    use super::*;

    #[test]
    fn the_noise_has_the_mean_and_variance_of_a_dirichlet_distribution() {
        let mut rng = Seed::new(7).chance();
        for alpha in [0.001, 0.3, 5.0] {
            let draws: Vec<_> = (0..20_000).map(|_| dirichlet(4, alpha, &mut rng)[0]).collect();
            let mean = draws.iter().sum::<f64>() / 20_000.0;
            let variance = draws.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / 20_000.0;
            let expected = 0.25 * 0.75 / (4.0 * alpha + 1.0);
            assert!((mean - 0.25).abs() < 0.015, "{alpha}: {mean}");
            assert!((variance / expected - 1.0).abs() < 0.06, "{alpha}: {variance}");
        }
    }
}
