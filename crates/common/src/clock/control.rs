use core::{fmt, str::FromStr, time::Duration};

/// What each player gets besides their main time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Overtime {
    /// Nothing: sudden death.
    None,
    /// Fischer increment: this much time is added after each move.
    Increment(Duration),
    /// Japanese byo-yomi. A period restarts after each move, and is lost only if it runs out.
    ByoYomi {
        /// How many periods there are.
        periods: u32,
        /// The length of each period.
        length: Duration,
    },
    /// Canadian overtime: a number of moves must be made in each period, and periods repeat.
    Canadian {
        /// How many moves must be made in a period.
        moves: u32,
        /// The length of a period.
        length: Duration,
    },
}

/// The time that each player has for a game.
///
/// | Text | Is |
/// |---|---|
/// | `10` | 10 minutes |
/// | `5+3` | 5 minutes, and 3 seconds more after each move |
/// | `10+5x30` | 10 minutes, then 5 periods of 30 seconds |
/// | `10+25/300` | 10 minutes, then 25 moves in every 300 seconds |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    main: Duration,
    overtime: Overtime,
}

/// The time control is unreadable, gives no time at all, or is past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected minutes (10), with an increment in seconds (5+3), with byo-yomi (10+5x30) or with \
     Canadian overtime (10+25/300); no part may be over a day, and no count over 1000"
)]
#[non_exhaustive]
pub struct TimeControlError;

impl TimeControl {
    /// The longest main time, increment or period.
    pub const MAX_TIME: Duration = Duration::from_secs(24 * 60 * 60);
    /// The most periods, or moves in a period.
    pub const MAX_COUNT: u32 = 1000;

    /// A time control. It must give some time, be in whole milliseconds, and be within the limits.
    pub fn new(main: Duration, overtime: Overtime) -> Result<Self, TimeControlError> {
        let fits = |time: Duration| {
            time <= Self::MAX_TIME && time.subsec_nanos().is_multiple_of(1_000_000)
        };
        let (overtime, is_sound) = match overtime {
            Overtime::None | Overtime::Increment(Duration::ZERO) => {
                (Overtime::None, !main.is_zero())
            }
            Overtime::Increment(time) => (overtime, fits(time)),
            Overtime::ByoYomi { periods: count, length }
            | Overtime::Canadian { moves: count, length } => (
                overtime,
                fits(length) && !length.is_zero() && (1..=Self::MAX_COUNT).contains(&count),
            ),
        };
        (is_sound && fits(main)).then_some(Self { main, overtime }).ok_or(TimeControlError)
    }

    /// The main time.
    pub const fn main(self) -> Duration {
        self.main
    }

    /// The increment or the overtime that is added to the main time.
    pub const fn overtime(self) -> Overtime {
        self.overtime
    }
}

const SECOND: f64 = 1000.0;
const MINUTE: f64 = 60.0 * SECOND;

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = |time: Duration| time.as_millis() as f64 / SECOND;
        write!(f, "{}", self.main.as_millis() as f64 / MINUTE)?;
        match self.overtime {
            Overtime::None => Ok(()),
            Overtime::Increment(time) => write!(f, "+{}", seconds(time)),
            Overtime::ByoYomi { periods, length } => write!(f, "+{periods}x{}", seconds(length)),
            Overtime::Canadian { moves, length } => write!(f, "+{moves}/{}", seconds(length)),
        }
    }
}

impl FromStr for TimeControl {
    type Err = TimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = crate::text::tidy(text);
        let (main, rest) = text.split_once(['+', '|']).unwrap_or((&text, "0"));
        let count = |text: &str| text.trim().parse().or(Err(TimeControlError));
        let overtime = if let Some((periods, length)) = rest.split_once(['x', 'X', '×', '*']) {
            Overtime::ByoYomi { periods: count(periods)?, length: read_time(length, SECOND)? }
        } else if let Some((moves, length)) = rest.split_once('/') {
            Overtime::Canadian { moves: count(moves)?, length: read_time(length, SECOND)? }
        } else {
            Overtime::Increment(read_time(rest, SECOND)?)
        };
        Self::new(read_time(main, MINUTE)?, overtime)
    }
}

/// Parses a decimal number of units, each of which is `unit` milliseconds long.
fn read_time(text: &str, unit: f64) -> Result<Duration, TimeControlError> {
    let is_decimal = |text: &&str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let number = Some(text.trim()).filter(is_decimal).and_then(|text| text.parse::<f64>().ok());
    Ok(Duration::from_millis((number.ok_or(TimeControlError)? * unit + 0.5) as u64))
}

crate::serde_as_text!(TimeControl);
