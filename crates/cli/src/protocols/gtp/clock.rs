//! Time as GTP tells it, in both directions.

use std::time::Duration;

use common::{Clock, Overtime, TimeControl};

/// The time control in the words of `kgs-time_settings`: `Some(None)` for no limit, and `None` if
/// they cannot be read. `time_settings` is its `canadian`.
pub fn read_settings(system: &str, words: &[String]) -> Option<Option<TimeControl>> {
    let time = |index: usize| read_seconds(words.get(index)?);
    let count = || Some(words.get(2)?.parse::<u32>().ok()?.min(TimeControl::MAX_COUNT));
    let overtime = match system {
        "none" => return Some(None),
        "absolute" => Overtime::None,
        "fischer" => Overtime::Increment(time(1)?),
        "byoyomi" | "canadian" => match (time(1)?, count()?) {
            (Duration::ZERO, _) => Overtime::None,
            (_, 0) if system == "byoyomi" => Overtime::None,
            (length, periods) if system == "byoyomi" => Overtime::ByoYomi { periods, length },
            // GTP writes "no limit" as overtime for no stones, and no control has that.
            (length, moves) => Overtime::Canadian { moves, length },
        },
        _ => return None,
    };
    Some(TimeControl::new(time(0)?, overtime).ok())
}

/// Seconds, brought within what a clock holds.
pub fn read_seconds(word: &str) -> Option<Duration> {
    let seconds = word.parse::<f64>().ok().filter(|seconds| !seconds.is_nan())?;
    Some(Duration::from_millis((1000.0 * seconds) as u64).min(TimeControl::MAX_TIME))
}

/// The `time_settings` for a clock at the start of a game. GTP knows no increment and no spare
/// periods: an engine learns of the one by [`time_left`], and does without the other.
pub fn time_settings(clock: Clock) -> String {
    let (main, length, moves) = match clock.overtime() {
        Overtime::ByoYomi { length, .. } => (clock.main().as_secs(), length.as_secs().max(1), 1),
        Overtime::Canadian { moves, length } => {
            (clock.main().as_secs(), length.as_secs().max(1), moves)
        }
        _ => (clock.main().as_secs().max(1), 0, 0),
    };
    format!("time_settings {main} {length} {moves}")
}

/// The `time_left` for the clock of the player with this letter.
pub fn time_left(letter: char, clock: Clock) -> String {
    let (time, moves) = match (clock.period(), clock.overtime()) {
        (None, _) => (clock.main(), 0),
        (Some((time, _)), Overtime::ByoYomi { .. }) => (time, 1),
        (Some(period), _) => period,
    };
    format!("time_left {letter} {} {moves}", time.as_secs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_are_read_in_every_system() {
        let read = |line: &str| {
            let words: Vec<_> = line.split(' ').map(str::to_owned).collect();
            read_settings(&words[0], &words[1..]).map(|it| it.map(|it| it.to_string()))
        };
        for (line, control) in [
            ("absolute 600", Some("10")),
            ("byoyomi 60 30 5", Some("1+5x30")),
            ("canadian 0 300 25", Some("0+25/300")),
            ("canadian 60 0 0", Some("1")),
            ("canadian 1e30 0 0", Some("1440")),
            ("canadian 0 1 0", None),
            ("none", None),
        ] {
            assert_eq!(read(line), Some(control.map(str::to_owned)), "{line}");
        }
        assert_eq!(
            [read("ing 60"), read("byoyomi 60 30"), read("absolute nan")],
            [None, None, None]
        );
    }

    #[test]
    fn an_engine_is_told_of_one_period_of_byo_yomi() {
        let mut clock = Clock::new("1+5x30".parse().unwrap());
        assert_eq!(
            [time_settings(clock), time_left('B', clock)],
            ["time_settings 60 30 1", "time_left B 60 0"]
        );
        clock.run(Duration::from_secs(70));
        clock.press();
        assert_eq!(time_left('W', clock), "time_left W 30 1");
    }
}
