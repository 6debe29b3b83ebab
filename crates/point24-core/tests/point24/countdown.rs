use std::collections::BTreeSet;

use point24_core::{Grade, Hand, Puzzle, Rules, common::Seed, countdown::nearest};
use serde_json::json;

use crate::{hand, puzzle};

/// The plainest solver: join any two values, and go on with the rest.
fn reach(values: &[i64], made: &mut BTreeSet<i64>) {
    made.extend(values);
    for (i, &a) in values.iter().enumerate() {
        for (j, &b) in values.iter().enumerate().filter(|&(j, &b)| j != i && b <= a) {
            let rest = (0..values.len()).filter(|&k| k != i && k != j).map(|k| values[k]);
            let quotient = if b > 0 && a % b == 0 { a / b } else { 0 };
            for value in [a + b, a - b, a * b, quotient].into_iter().filter(|&value| value > 0) {
                reach(&rest.clone().chain([value]).collect::<Vec<_>>(), made);
            }
        }
    }
}

#[test]
fn the_solver_and_the_nearest_value_agree_with_brute_force() {
    let mut rng = Seed::new(24).chance();
    for size in (2..=5).cycle().take(60) {
        let numbers: Vec<_> = (0..size)
            .map(|_| [rng.below(11), 25 * rng.below(5)][usize::from(rng.below(4) == 0)])
            .collect();
        let (hand, mut made) = (Hand::new(numbers.clone()).unwrap(), BTreeSet::new());
        reach(&numbers.into_iter().map(i64::from).collect::<Vec<_>>(), &mut made);
        for target in [-1, 0, 1, 7, rng.below(100).into(), rng.below(1000).into()] {
            let wanted = made.iter().min_by_key(|value| value.abs_diff(target));
            assert_eq!(Some(&nearest(&hand, target)), wanted, "{target} from {hand}");
            let solutions = Rules::Countdown.solve(&hand, target);
            let found = (Rules::Countdown.is_solvable(&hand, target), !solutions.is_empty());
            assert_eq!(
                found,
                (made.contains(&target), made.contains(&target)),
                "{target} from {hand}"
            );
            let puzzle = Puzzle::new(hand.clone(), target).with_rules(Rules::Countdown);
            assert!(solutions.iter().all(|s| puzzle.judge(&s.to_string()).is_correct()));
        }
    }
}

#[test]
fn the_famous_952_takes_all_six_in_two_ways() {
    let tiles = hand("3 6 25 50 75 100");
    assert_eq!(Rules::Countdown.solve(&tiles, 952).len(), 2);
    assert_eq!(Rules::Countdown.difficulty(&tiles, 952).map(Grade::of), Some(Grade::Hard));
    assert_eq!(Rules::Countdown.simplest(&tiles, 300).unwrap().to_string(), "3*100");
}

#[test]
fn any_numbers_may_be_used_and_every_step_is_a_positive_whole_number() {
    let puzzle = puzzle("75 14 8 4 3 1", 308).with_rules(Rules::Countdown);
    for (answer, verdict) in [
        ("75*4+8", "correct"),
        ("75*4", "wrong_value"),
        ("75*4+4+4", "wrong_cards"),
        ("(1-8)*4*(3-14)", "illegal_step"),
        ("75/(1/4)+8", "illegal_step"),
        ("75*(3+1-4)", "illegal_step"),
        ("8-(-75)*4", "illegal_step"),
        ("impossible", "wrong_claim"),
    ] {
        assert_eq!(puzzle.judge(answer).name(), verdict, "{answer}");
    }
    let step = json!({"left": "14", "operator": "/", "right": "4", "value": "7/2"});
    assert_eq!(json!(puzzle.judge("14/4*8"))["step"], step);
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let millions = Hand::new([Hand::MAX_NUMBER; 6]).unwrap();
    assert_eq!(nearest(&millions, 1_000_000_000_000_000_001), 1_000_000_000_000_000_001);
    assert_eq!(nearest(&millions, i64::MIN), 1);
}
