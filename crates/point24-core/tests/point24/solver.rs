use point24_core::{
    Expression, Hand, Operator, Verdict, difficulty, hint, is_solvable, judge, solve,
};

use crate::{every_hand, hand};

fn solutions(cards: &str, target: i64) -> Vec<String> {
    solve(&hand(cards), target).iter().map(ToString::to_string).collect()
}

fn has_fraction(solution: &Expression) -> bool {
    solution.steps().filter_map(|step| step.unwrap().operation).any(|o| o.value.denominator() > 1)
}

#[test]
fn the_known_numbers_of_hands_are_solvable() {
    for (target, count) in [(24, 1362), (10, 1540), (100, 654), (0, 1625)] {
        assert_eq!(every_hand().filter(|hand| is_solvable(hand, target)).count(), count);
    }
}

#[test]
fn there_are_3015_distinct_solutions_and_each_is_correct() {
    let mut count = 0;
    for hand in every_hand() {
        for solution in solve(&hand, 24) {
            assert_eq!(judge(&hand, 24, &solution.to_string()), Verdict::Correct, "{solution}");
            count += 1;
        }
    }
    assert_eq!(count, 3015);
}

#[test]
fn the_simplest_solution_has_a_fraction_only_in_the_16_hands_that_need_one() {
    let simplest = every_hand().filter_map(|hand| solve(&hand, 24).into_iter().next());
    assert_eq!(simplest.filter(has_fraction).count(), 16);
}

#[test]
fn no_pair_of_parentheses_can_go() {
    for hand in every_hand() {
        for text in solve(&hand, 24).iter().map(ToString::to_string) {
            let mut opened = Vec::new();
            for (at, character) in text.char_indices() {
                if character == '(' {
                    opened.push(at);
                } else if character == ')' {
                    let from = opened.pop().unwrap();
                    let bare = [&text[..from], &text[from + 1..at], &text[at + 1..]].concat();
                    assert!(!judge(&hand, 24, &bare).is_correct(), "{text}");
                }
            }
        }
    }
}

#[test]
fn hands_that_trip_other_solvers_are_solved() {
    assert_eq!(solutions("4 4 7 7", 24), ["(4-4/7)*7"]);
    assert!(solutions("1 4 5 6", 24).contains(&"4/(1-5/6)".into()));
    assert_eq!(solutions("1 1 1 11", 24), ["(1+1)*(1+11)"]);
}

#[test]
fn idle_ones_and_zeros_make_no_new_solution() {
    assert_eq!(solutions("3 8 5 5", 24).iter().filter(|text| text.contains("3*8")).count(), 1);
    assert_eq!(solutions("1 24", 24), ["1*24"]);
    assert_eq!(solutions("0 24", 24), ["0+24"]);
    // (5+1)*(5-1) and 5*5-1*1 are one identity.
    assert_eq!(solutions("1 1 5 5", 24), ["5*5-1*1"]);
}

#[test]
fn zero_times_anything_is_zero_but_nothing_is_divided_by_it() {
    assert!(is_solvable(&hand("0 17 101 1009"), 0));
    assert_eq!(solutions("0 0", 1), [""; 0]);
    assert!(!is_solvable(&hand("0 0 0 0"), 24));
}

#[test]
fn six_numbers_are_solved() {
    let countdown = hand("3 6 25 50 75 100");
    let found = solve(&countdown, 952);
    assert!(!found.is_empty());
    assert!(found.iter().all(|solution| solution.evaluate() == Ok(952.into())));
}

#[test]
fn the_largest_numbers_neither_overflow_nor_wrap() {
    let millions = Hand::new([Hand::MAX_NUMBER; 6]).unwrap();
    assert!(is_solvable(&millions, 1_000_000_000_000_000_001 + 1_000_000));
    assert!(!is_solvable(&millions, i64::MIN));
    // 65,536² is 0 in 32 bits.
    assert_eq!(solutions("65536 65536", 0), ["65536-65536"]);
    assert_eq!(solutions("65536 65536", 1 << 32), ["65536*65536"]);
}

#[test]
fn a_hint_leads_to_the_simplest_solution() {
    let hint = hint(&hand("7 4 7 4"), 24).unwrap();
    assert_eq!(hint.last, Operator::Multiply);
    let first = (hint.first.left, hint.first.operator, hint.first.right);
    assert_eq!(first, (4.into(), Operator::Divide, 7.into()));
    assert_eq!(hint.answer.to_string(), "(4-4/7)*7");
}

#[test]
fn a_negative_target_may_need_a_leading_minus() {
    assert_eq!(solutions("1 2", -3), ["-(1+2)"]);
    assert_eq!(solutions("1 2", -1), ["1-2"]);
    assert_eq!(hint(&hand("1 2"), -3).unwrap().last, Operator::Add);
    for (cards, target) in [("1 2", -3), ("4 6", -24), ("1 2 3 4", -24)] {
        assert_eq!(judge(&hand(cards), target, "impossible"), Verdict::WrongClaim);
        assert_eq!(difficulty(&hand(cards), target), difficulty(&hand(cards), -target));
    }
    assert_eq!(judge(&hand("1 2"), -3, "-1-2"), Verdict::Correct);
    assert_eq!(judge(&hand("1 2"), -4, "impossible"), Verdict::Correct);
}
