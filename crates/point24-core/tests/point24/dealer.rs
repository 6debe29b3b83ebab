//! Dealing tasks of any size.

use std::collections::HashSet;

use point24_core::{
    Config, Deal, DealError, Dealer, Grade, Hand, Rules, common::Seed, difficulty, is_solvable,
};

const SEED: Seed = Seed::new(7);

fn sized(numbers: usize, max_card: u32, low: i64, high: i64) -> Dealer {
    Dealer::default().with_numbers(numbers).with_max_card(max_card).with_targets(low..=high)
}

fn different(tasks: &[(Hand, i64)]) -> HashSet<(Vec<u32>, i64)> {
    let sorted = |(hand, target): &(Hand, i64)| {
        let mut numbers = hand.numbers().to_vec();
        numbers.sort();
        (numbers, *target)
    };
    tasks.iter().map(sorted).collect()
}

#[test]
fn tasks_keep_to_their_sizes_and_differ_and_can_be_solved() {
    for (numbers, max_card, low, high) in [
        (3, 100, 1, 100),
        (5, 20, -30, -20),
        // Hardly any hand makes this target, and hardly any of these targets can be made.
        (2, 1_000_000, 24, 24),
        (4, 100, 1_000_000, i64::MAX),
    ] {
        let dealer = sized(numbers, max_card, low, high);
        let Deal { tasks, distinct, .. } = dealer.deal(100, SEED).unwrap();
        assert_eq!((distinct, different(&tasks).len()), (100, 100));
        for (hand, target) in &tasks {
            assert!(hand.numbers().iter().all(|number| (1..=max_card).contains(number)));
            assert!(hand.numbers().len() == numbers && (low..=high).contains(target));
            assert!(is_solvable(hand, *target), "{hand} = {target}");
        }
        assert_eq!(dealer.deal(7, SEED).unwrap().tasks, tasks[..7]);
    }
}

#[test]
fn no_task_comes_twice_until_all_have_come() {
    for (rules, high) in [(Rules::Classic, 2), (Rules::Classic, 250), (Rules::Countdown, 250)] {
        let hands =
            (0..216).map(|at| Hand::new([36, 6, 1].map(|place| at / place % 6 + 1)).unwrap());
        let mut all: Vec<_> =
            hands.flat_map(|hand| (0..=high).map(move |it| (hand.clone(), it))).collect();
        all.retain(|(hand, target)| hand.numbers().is_sorted() && rules.is_solvable(hand, *target));
        let deal = sized(3, 6, 0, high).with_rules(rules).deal(2 * all.len(), SEED).unwrap();
        assert_eq!(deal.distinct, all.len());
        for half in deal.tasks.chunks(all.len()) {
            assert_eq!(different(half), different(&all));
        }
    }
    assert_eq!(Dealer::default().deal(2000, SEED).unwrap().distinct, 1362);
}

#[test]
fn the_hands_of_the_game_are_dealt_as_the_game_deals_them() {
    let school = Dealer::default().with_school(true);
    assert_eq!(school.deal(20, SEED).unwrap().tasks, Config::school().deal(20, SEED).unwrap());
    let countdown = Config::default().with_rules(Rules::Countdown).deal(3, SEED).unwrap();
    assert_eq!(
        Dealer::default().with_rules(Rules::Countdown).deal(3, SEED).unwrap().tasks,
        countdown
    );
}

#[test]
fn a_grade_holds_for_other_sizes_and_countdown_keeps_to_its_tiles() {
    for (hand, target) in sized(3, 30, 1, 50).with_grade(Grade::Hard).deal(30, SEED).unwrap().tasks
    {
        assert_eq!(difficulty(&hand, target).map(Grade::of), Some(Grade::Hard));
    }
    // Of two tiles, only 100×9, 100×8 and 75×10 lie here; 25×25 would need a second 25.
    let pairs = Dealer::default().with_rules(Rules::Countdown).with_numbers(2);
    assert_eq!(pairs.clone().with_targets(701..=999).deal(9, SEED).unwrap().distinct, 3);
    assert_eq!(pairs.with_targets(625..=625).deal(1, SEED), Err(DealError::NoSuchTask));
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    let refusal = |dealer: Dealer| dealer.deal(1, SEED).unwrap_err();
    assert_eq!(refusal(sized(7, 10, 1, 1)), DealError::Numbers);
    assert_eq!(refusal(sized(3, 0, 1, 1)), DealError::MaxCard);
    assert_eq!(refusal(sized(3, 10, 2, 1)), DealError::Targets);
    assert_eq!(refusal(sized(3, 10, 1001, i64::MAX)), DealError::NoSuchTask);
    assert_eq!(Dealer::default().deal(Dealer::MAX_COUNT + 1, SEED), Err(DealError::Count));
}

#[test]
fn no_task_needs_a_leading_minus() {
    // The tasks are 1-3, 1-2 and 2-3, and not -(1+1).
    assert_eq!(sized(2, 3, -2, -1).deal(4, SEED).unwrap().distinct, 3);
}
