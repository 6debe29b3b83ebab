//! Parses the time settings of GTP.

use alloc::string::String;
use core::time::Duration;

use common::{Overtime, TimeControl};

/// Parses the arguments of `kgs-time_settings`, or of `time_settings` if `system` is `canadian`.
/// Returns `Some(None)` for no time limit, and `None` if the arguments are invalid.
pub(super) fn read_settings(system: &str, words: &[String]) -> Option<Option<TimeControl>> {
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
            // GTP writes "no limit" as overtime for 0 stones, which `TimeControl::new` rejects.
            (length, moves) => Overtime::Canadian { moves, length },
        },
        _ => return None,
    };
    Some(TimeControl::new(time(0)?, overtime).ok())
}

/// Parses a number of seconds, and clamps it to the range that a clock can hold.
pub(super) fn read_seconds(word: &str) -> Option<Duration> {
    let seconds = word.parse::<f64>().ok().filter(|seconds| !seconds.is_nan())?;
    Some(Duration::from_millis((1000.0 * seconds) as u64).min(TimeControl::MAX_TIME))
}

#[cfg(test)]
mod tests {
    use alloc::{borrow::ToOwned, string::ToString, vec::Vec};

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
}
