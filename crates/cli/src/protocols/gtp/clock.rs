//! One player's time: main time, and then periods for so many stones each (Canadian byo-yomi).

use std::time::Duration;

/// Kept back from each move, for the way to the controller.
const LAG: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub time: Duration,
    /// 0 for main time.
    pub stones: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub left: Period,
    overtime: Period,
}

impl Clock {
    /// GTP writes "no limit" as overtime for no stones.
    pub fn new(main: Duration, overtime: Period) -> Option<Self> {
        let left = if main.is_zero() { overtime } else { Period { time: main, stones: 0 } };
        (overtime.stones > 0 || overtime.time.is_zero() && !main.is_zero())
            .then_some(Self { left, overtime })
    }

    /// A clock of which only the time left is known.
    pub fn with_left(left: Period) -> Self {
        Self { left, overtime: Period { time: Duration::ZERO, stones: 0 } }
    }

    /// How long to think with so many empty points on the board.
    pub fn allowance(self, empty_points: usize) -> Duration {
        let each = |period: Period| period.time.checked_div(period.stones).unwrap_or_default();
        let share = match self.left.stones {
            0 => self.left.time / (empty_points as u32 / 3).max(20) + each(self.overtime),
            _ => each(self.left),
        };
        share.mul_f64(0.9).saturating_sub(LAG).max(share / 4)
    }

    /// Keeps time for a controller that does not send `time_left`.
    pub fn spend(&mut self, time: Duration) {
        let Period { time: before, stones } = self.left;
        self.left = match (before.checked_sub(time), stones) {
            (None, 0) | (_, 1) => self.overtime,
            (left, _) => {
                Period { time: left.unwrap_or_default(), stones: stones.saturating_sub(1) }
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn period(seconds: u64, stones: u32) -> Period {
        Period { time: Duration::from_secs(seconds), stones }
    }

    #[test]
    fn main_time_lasts_a_whole_game() {
        let mut clock = Clock::new(Duration::from_secs(60), period(0, 0)).unwrap();
        (0..180).for_each(|played| clock.spend(clock.allowance(361 - 2 * played)));
        assert!(clock.left.time > Duration::from_secs(1));
    }

    #[test]
    fn overtime_follows_main_time_and_starts_again() {
        let mut clock = Clock::new(Duration::from_secs(1), period(10, 2)).unwrap();
        let lefts = [2, 4, 4].map(|seconds| {
            clock.spend(Duration::from_secs(seconds));
            clock.left
        });
        assert_eq!(lefts, [period(10, 2), period(6, 1), period(10, 2)]);
        assert!(clock.allowance(50) < Duration::from_secs(5));
        assert_eq!(Clock::new(Duration::ZERO, period(1, 0)), None);
    }
}
