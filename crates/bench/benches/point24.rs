//! The 24-point solver against the fastest of inrust's four methods, picked afresh for each job.
//!
//! Neither side writes its solutions out as text, and neither keeps anything between hands.

use std::{hint::black_box, time::Instant};

use inrust::calc24::{Calc24Algo, Rational, calc24_algo};
use parlor_bench::race;
use point24_core::{Hand, Rules, countdown::nearest, is_solvable, solve};

const METHODS: [Calc24Algo; 4] =
    [Calc24Algo::DynProg, Calc24Algo::SplitSet, Calc24Algo::Inplace, Calc24Algo::Construct];

/// Numbers games in the manner of Countdown, larger hands of cards, and one with no solution.
const SIX_NUMBERS: [([u32; 6], i32); 6] = [
    ([3, 6, 25, 50, 75, 100], 952),
    ([2, 4, 7, 9, 25, 100], 613),
    ([1, 2, 3, 4, 5, 6], 24),
    ([2, 3, 5, 8, 11, 13], 24),
    ([4, 4, 7, 7, 12, 12], 100),
    ([1, 2, 3, 5, 8, 9], 9973),
];

#[derive(Clone, Copy, PartialEq)]
enum Job {
    AllSolutions,
    Solvability,
}

struct Puzzle {
    hand: Hand,
    target: i32,
    for_inrust: Vec<Rational>,
}

impl Puzzle {
    fn new(numbers: &[u32], target: i32) -> Self {
        let for_inrust = numbers.iter().map(|&number| (number as i32).into()).collect();
        Self { hand: Hand::new(numbers.iter().copied()).unwrap(), target, for_inrust }
    }

    fn ours(&self, job: Job) -> bool {
        match job {
            Job::AllSolutions => !black_box(solve(&self.hand, self.target.into())).is_empty(),
            Job::Solvability => is_solvable(&self.hand, self.target.into()),
        }
    }

    fn theirs(&self, job: Job, method: Calc24Algo) -> bool {
        let mut solvable = false;
        calc24_algo(&self.target.into(), &self.for_inrust, method, |solution| {
            black_box(solution);
            solvable = true;
            (job == Job::AllSolutions).then_some(())
        });
        solvable
    }
}

fn compare(what: &str, puzzles: &[Puzzle], job: Job) {
    let solved = |solver: &dyn Fn(&Puzzle) -> bool| {
        black_box(puzzles).iter().filter(|&puzzle| solver(puzzle)).count()
    };
    let ours = || solved(&|puzzle| puzzle.ours(job));
    let theirs = |method| solved(&|puzzle| puzzle.theirs(job, method));
    let trial = |method| {
        let start = Instant::now();
        let count = theirs(method);
        let time = start.elapsed();
        assert_eq!(count, ours(), "the solvers disagree");
        time
    };
    let fastest =
        METHODS.into_iter().min_by_key(|&m| trial(m).min(trial(m)).min(trial(m))).unwrap();
    let hands = |solved| {
        black_box(solved);
        puzzles.len() as u64
    };
    race(|| hands(ours()), || hands(theirs(fastest)))
        .print_speedup(what, &format!("inrust ({fastest:?})"));
}

/// Countdown has no peer here, so this is a time: all solutions, or else the nearest value.
fn time_countdown() {
    let config = point24_core::Config::default().with_rules(Rules::Countdown);
    let hands = config.deal(200, common::Seed::new(1)).unwrap();
    // The next hand's target is as good as random, and so is sometimes out of reach.
    let puzzles = hands.iter().zip(hands.iter().cycle().skip(1));
    let mut times: Vec<_> = puzzles
        .map(|((hand, _), &(_, target))| {
            let time = || {
                let start = Instant::now();
                if black_box(Rules::Countdown.solve(hand, target)).is_empty() {
                    black_box(Rules::Countdown.simplest(hand, nearest(hand, target)));
                }
                start.elapsed()
            };
            time().min(time()).min(time())
        })
        .collect();
    times.sort();
    println!("Countdown, 200 puzzles: median {:.1?}, slowest {:.1?}", times[100], times[199]);
}

fn main() {
    let ranks = |index: u32| [2197, 169, 13, 1].map(|place| index / place % 13 + 1);
    let hands = (0..13 * 2197).map(ranks).filter(|ranks| ranks.is_sorted());
    let four: Vec<_> = hands.map(|ranks| Puzzle::new(&ranks, 24)).collect();
    let six = SIX_NUMBERS.map(|(numbers, target)| Puzzle::new(&numbers, target));

    compare("24 points, 1,820 hands, all solutions", &four, Job::AllSolutions);
    compare("24 points, 1,820 hands, solvability", &four, Job::Solvability);
    compare("24 points, six numbers, all solutions", &six, Job::AllSolutions);
    compare("24 points, six numbers, solvability", &six, Job::Solvability);
    time_countdown();
}
