//! Decides how long the engine thinks about a move.

use std::time::Duration;

use board_core::chess::Color;

use super::line::Go;

/// How many more moves a game is expected to last, when the clock does not say.
const MOVES_AHEAD: u32 = 24;

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// The search starts no new depth after this time.
    pub usual: Duration,
    /// The search is cut short at this time.
    pub most: Duration,
}

impl Allowance {
    /// `None` if `go` sets no time. `overhead` is the time lost in sending a move to the GUI.
    pub fn new(go: &Go, side: Color, overhead: Duration) -> Option<Self> {
        let by_clock = go.time[side as usize].map(|time| {
            let left = time.saturating_sub(overhead);
            let moves = go.moves_to_go.map_or(MOVES_AHEAD, |moves| moves.min(MOVES_AHEAD));
            let share = left / moves + go.increment[side as usize].unwrap_or_default() * 3 / 4;
            let most = (share * 3).min(left * 3 / 4);
            // Start no depth late in the share, since it takes about as long as all before it.
            Self { usual: (share * 3 / 5).min(most), most }
        });
        let fixed = go.move_time.map(|time| Self { usual: time, most: time });
        by_clock.into_iter().chain(fixed).min_by_key(|allowance| allowance.most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_never_takes_the_whole_clock_whatever_the_increment() {
        let millis = |millis| Some(Duration::from_millis(millis));
        for (time, moves_to_go) in [(0, None), (300, None), (300, Some(1)), (60_000, Some(40))] {
            let (time, increment) = ([millis(600_000), millis(time)], [millis(5000); 2]);
            let go = Go { time, increment, moves_to_go, ..Go::default() };
            let allowance = Allowance::new(&go, Color::Black, Duration::from_millis(10)).unwrap();
            assert!(
                allowance.usual <= allowance.most && allowance.most <= time[1].unwrap() * 3 / 4
            );
        }
    }
}
