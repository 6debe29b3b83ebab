//! Times two rivals in one run, so that their ratio means something on a noisy machine.

use std::{
    hint::black_box,
    time::{Duration, Instant},
};

use common::Seed;

const ROUNDS: usize = 9;
const ROUND: Duration = Duration::from_millis(60);

/// Nanoseconds for one unit of work, by Parlor and by its peer or baseline.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub ours: f64,
    pub theirs: f64,
}

/// Runs the two in turn and keeps the best round of each, as noise only ever adds time.
/// Each closure does some work and returns how many units it did.
pub fn race(mut ours: impl FnMut() -> u64, mut theirs: impl FnMut() -> u64) -> Timing {
    let mut best = Timing { ours: f64::INFINITY, theirs: f64::INFINITY };
    for _ in 0..ROUNDS {
        best.ours = best.ours.min(round(&mut ours));
        best.theirs = best.theirs.min(round(&mut theirs));
    }
    best
}

/// The baseline of a cost: draws from the generator, with nothing done to them.
pub fn raw_draws() -> u64 {
    const COUNT: u64 = 1_000_000;
    let mut rng = black_box(Seed::new(1)).chance();
    black_box((0..COUNT).fold(0, |all, _| all ^ rng.next_u64()));
    COUNT
}

fn round(work: &mut impl FnMut() -> u64) -> f64 {
    let (start, mut units) = (Instant::now(), 0);
    while start.elapsed() < ROUND {
        units += black_box(work());
    }
    start.elapsed().as_nanos() as f64 / units as f64
}

impl Timing {
    /// How many times as fast as the peer Parlor is.
    pub fn speedup(self) -> f64 {
        self.theirs / self.ours
    }

    /// Prints Parlor's speed as a multiple of the peer's.
    pub fn print_speedup(self, what: &str, peer: &str) {
        self.print(what, &format!("{:.2}× {peer}", self.speedup()));
    }

    /// Prints Parlor's cost in units of the baseline.
    pub fn print_cost(self, what: &str, baseline: &str) {
        self.print(what, &format!("{:.2} {baseline}", 1.0 / self.speedup()));
    }

    fn print(self, what: &str, ratio: &str) {
        println!("{what:<38}{ratio:<34}{:.2} ns against {:.2} ns", self.ours, self.theirs);
    }
}
