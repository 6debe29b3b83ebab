//! A hand on the first line, and an answer after it.
#![no_main]

use point24_core::{Action, Answer, Hand, is_solvable, judge, solve};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (cards, typed) = text.split_once('\n').unwrap_or(("1 2 3 4", text));
    if let Ok(action) = typed.parse::<Action>() {
        assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
        if let Some(Answer::Expression(expression)) = action.answer() {
            let last = expression.steps().last().unwrap().map(|step| step.stack[0]);
            assert_eq!(last, expression.evaluate());
        }
    }
    let Ok(hand) = cards.parse::<Hand>() else { return };
    assert_eq!(hand.to_string().parse().as_ref(), Ok(&hand));
    // Larger hands would leave the fuzzer little time for reading.
    if hand.numbers().len() <= 4 {
        if judge(&hand, 24, typed).is_correct() {
            assert_eq!(is_solvable(&hand, 24), typed.parse() != Ok(Answer::Impossible));
        }
        for solution in solve(&hand, 24) {
            assert!(judge(&hand, 24, &solution.to_string()).is_correct());
        }
    }
});
