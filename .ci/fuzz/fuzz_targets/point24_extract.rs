//! Any text as a language model's response.
#![no_main]

use point24_core::{Numbers, Puzzle, Rules};

libfuzzer_sys::fuzz_target!(|response: &str| {
    for &rules in Rules::ALL {
        // Nothing makes this target, so nothing that is found may be right, but for `impossible`.
        let puzzle = Puzzle::new(Numbers::new([1, 2, 3, 4]).unwrap(), 37).with_rules(rules);
        if let Some(answer) = puzzle.extract(response)
            && puzzle.judge(&answer).is_correct()
        {
            assert_eq!(puzzle.read(&answer).unwrap().answer.to_string(), "impossible");
        }
        // Whatever the reasoning holds, it is no answer, and the answer that follows it is found.
        if !response.to_ascii_lowercase().contains("</th") {
            assert_eq!(puzzle.extract(&format!("<think>Well. {response}")), None);
            let answered = format!("<think>Well. {response}</think><answer>(1+2)*3*4</answer>");
            assert_eq!(puzzle.extract(&answered).as_deref(), Some("(1+2)*3*4"));
        }
    }
});
