//! A game clock. It reads no time of its own: it is told how long each turn took.

mod control;

use core::time::Duration;

pub use control::{Overtime, TimeControl, TimeControlError};

/// The time that a program keeps back from its thinking, for its move to be delivered.
const LAG: Duration = Duration::from_millis(100);

/// One player's time.
///
/// ```
/// use core::time::Duration;
/// use parlor_common::Clock;
///
/// let mut clock = Clock::new("5+3".parse()?);
/// clock.run(Duration::from_secs(10));
/// clock.press();
/// assert_eq!(clock.time_left(), Duration::from_secs(293));
/// # Ok::<(), parlor_common::TimeControlError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Clock {
    overtime: Overtime,
    main: Duration,
    /// What is left of the period, which runs once the main time is gone.
    period: Duration,
    /// The periods that are left, this one included, or the moves that are left to make in it.
    count: u32,
}

impl Clock {
    /// A clock at the start of a game. With no main time, it starts with one increment.
    pub fn new(control: TimeControl) -> Self {
        let (main, overtime) = (control.main(), control.overtime());
        let (main, period, count) = match overtime {
            Overtime::Increment(time) if main.is_zero() => (time, Duration::ZERO, 0),
            Overtime::None | Overtime::Increment(_) => (main, Duration::ZERO, 0),
            Overtime::ByoYomi { periods, length } => (main, length, periods),
            Overtime::Canadian { moves, length } => (main, length, moves),
        };
        Self { overtime, main, period, count }
    }

    /// The increment or the overtime that is added to the main time.
    pub const fn overtime(self) -> Overtime {
        self.overtime
    }

    /// The main time that is left.
    pub const fn main(self) -> Duration {
        self.main
    }

    /// The time left in the current period, with the number of byo-yomi periods or of Canadian
    /// moves that are left. `None` while there is main time, or if there is no overtime.
    pub fn period(self) -> Option<(Duration, u32)> {
        (self.main.is_zero() && self.count > 0).then_some((self.period, self.count))
    }

    /// How long the player can think now before the flag falls.
    pub fn time_left(self) -> Duration {
        let later = match self.overtime {
            Overtime::ByoYomi { length, .. } => length * self.count.saturating_sub(1),
            _ => Duration::ZERO,
        };
        self.main + self.period + later
    }

    /// Lets time pass.
    pub fn run(&mut self, time: Duration) {
        let mut over = time.saturating_sub(self.main);
        self.main = self.main.saturating_sub(time);
        if let Overtime::ByoYomi { length, .. } = self.overtime {
            while over >= self.period && self.count > 1 {
                (over, self.period, self.count) = (over - self.period, length, self.count - 1);
            }
        }
        self.period = self.period.saturating_sub(over);
    }

    /// Ends the player's turn, which earns the increment or a fresh period.
    pub fn press(&mut self) {
        match self.overtime {
            Overtime::Increment(time) => self.main += time,
            Overtime::ByoYomi { length, .. } => self.period = length,
            Overtime::Canadian { moves, length } if self.main.is_zero() => {
                (self.period, self.count) = match self.count {
                    0 | 1 => (length, moves),
                    more => (self.period, more - 1),
                };
            }
            Overtime::None | Overtime::Canadian { .. } => {}
        }
    }

    /// Sets the time left, as a GTP controller does: main time if `count` is 0, or else a
    /// [period](Self::period).
    pub fn set(&mut self, time: Duration, count: u32) {
        let time = time.min(TimeControl::MAX_TIME);
        match count.min(TimeControl::MAX_COUNT) {
            0 => self.main = time,
            count => (self.main, self.period, self.count) = (Duration::ZERO, time, count),
        }
    }

    /// How long a program should think if it expects to make `moves_to_go` more moves. The time is
    /// short enough that no period of byo-yomi is lost.
    pub fn allowance(self, moves_to_go: u32) -> Duration {
        let spread = self.main / moves_to_go.max(1);
        let share = match self.overtime {
            Overtime::Increment(time) => (spread + time).min(self.main / 2),
            Overtime::ByoYomi { .. } => spread + self.period,
            _ => spread + self.period.checked_div(self.count).unwrap_or_default(),
        };
        (share * 9 / 10).saturating_sub(LAG).max(share / 4)
    }
}
