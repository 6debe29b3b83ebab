//! Any text is refused, or is a time control that survives its text and keeps time soundly.

#![no_main]

use std::time::Duration;

use common::{Clock, TimeControl};

libfuzzer_sys::fuzz_target!(|input: (Vec<u32>, &str)| {
    let (turns, text) = input;
    let Ok(control) = text.parse::<TimeControl>() else { return };
    assert_eq!(control.to_string().parse(), Ok(control));

    let mut clock = Clock::new(control);
    for turn in turns {
        let (before, time) = (clock.time_left(), Duration::from_millis(turn.into()));
        assert!(clock.allowance(turn) < before);
        clock.run(time);
        assert_eq!(clock.time_left(), before.saturating_sub(time));
        if time >= before {
            return;
        }
        clock.press();
    }
});
