//! Time controls, and the clocks that keep them.

use std::time::Duration;

use parlor_common::{Clock, Overtime, TimeControl};

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

/// The clock after turns of so many seconds.
fn after(control: &str, turns: &[u64]) -> Clock {
    let mut clock = Clock::new(control.parse().unwrap());
    for &turn in turns {
        clock.run(seconds(turn));
        clock.press();
    }
    clock
}

#[test]
fn a_control_is_read_as_people_type_it_and_survives_its_text() {
    let typed = ["5+3", " ５＋３ ", "5|3", "10+0", ".5", "0.01+0.25", "10+5X30", "0 + 25/300"];
    let plain = ["5+3", "5+3", "5+3", "10", "0.5", "0.01+0.25", "10+5x30", "0+25/300"];
    assert_eq!(typed.map(|text| text.parse::<TimeControl>().unwrap().to_string()), plain);
    let control: TimeControl = "1.5+3x20".parse().unwrap();
    let overtime = Overtime::ByoYomi { periods: 3, length: seconds(20) };
    assert_eq!((control.main(), control.overtime()), (seconds(90), overtime));
}

#[test]
fn nonsense_no_time_and_too_much_time_are_refused() {
    let texts = "0 0+0 -5 5+ +3 5+3+1 1e3 inf NaN 5:00 1441 1+86401 1+0x30 1+1001x30 1+5x0 1+0/60";
    for text in texts.split(' ').chain(["", &"9".repeat(400)]) {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn an_increment_is_added_after_each_move() {
    assert_eq!(after("1+2", &[10, 0]).time_left(), seconds(54));
    assert_eq!(after("0+2", &[]).time_left(), seconds(2));
    assert_eq!(after("1", &[61]).time_left(), Duration::ZERO);
}

#[test]
fn byo_yomi_keeps_a_period_that_is_not_used_up() {
    assert_eq!(after("1+3x30", &[59]).period(), None);
    assert_eq!(after("1+3x30", &[89, 29]).period(), Some((seconds(30), 3)));
    let mut clock = after("1+3x30", &[60, 65]);
    assert_eq!((clock.period(), clock.time_left()), (Some((seconds(30), 1)), seconds(30)));
    clock.run(seconds(30));
    assert_eq!(clock.time_left(), Duration::ZERO);
}

#[test]
fn canadian_overtime_starts_again_after_its_moves() {
    assert_eq!(after("1+2/10", &[30, 34]).period(), Some((seconds(6), 1)));
    assert_eq!(after("1+2/10", &[30, 34, 5]).period(), Some((seconds(10), 2)));
}

#[test]
fn a_program_that_keeps_to_its_allowance_never_runs_out() {
    for control in ["1", "0.1+1", "0+5", "1+1x5", "0.5+25/60"] {
        let mut clock = after(control, &[]);
        for played in 0..180 {
            clock.run(clock.allowance((120 - played * 2 / 3).max(25)) + Duration::from_millis(10));
            assert!(!clock.time_left().is_zero(), "{control} at move {played}");
            clock.press();
        }
    }
}
