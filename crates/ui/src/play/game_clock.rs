//! The clocks of a timed match, as players see them.

use std::time::Duration;

use common::{Clock, Game, Overtime};

use super::MatchContext;
use crate::say;

/// Times the seat that is to act.
#[derive(Clone, Copy)]
pub(super) struct Stopwatch {
    now: fn() -> Duration,
    started: Duration,
}

impl Stopwatch {
    /// `now` tells the time since any fixed moment.
    pub fn start(now: fn() -> Duration) -> Self {
        Self { now, started: now() }
    }

    pub fn restart(&mut self) {
        self.started = (self.now)();
    }

    /// Takes `time` off what has elapsed.
    pub fn allow(&mut self, time: Duration) {
        self.started += time;
    }

    pub fn elapsed(self) -> Duration {
        (self.now)().saturating_sub(self.started)
    }
}

/// The prompt with the clocks, as in `bob 4:58 | ann 4:32> `, and the time that the seat to act has
/// left after thinking for `waited`. `None` if no clock is running.
pub(super) fn prompt<G: Game>(
    context: MatchContext<'_, G>,
    waited: Duration,
) -> Option<(String, Duration)> {
    let (to_act, mut own) = context.played.running_clock()?;
    own.run(waited);
    let reading =
        |seat, clock| format!("{} {}", context.seating.name_within(seat, 20), face(clock));
    let others = context.seats().filter(|&seat| seat != to_act);
    let others = others.filter_map(|seat| Some(reading(seat, context.played.clock(seat)?) + " | "));
    Some((format!("{}{}> ", others.collect::<String>(), reading(to_act, own)), own.time_left()))
}

/// Formats a clock: `4:32` in main time, `0:30x5` in byo-yomi, `4:10/12` with 12 moves to make.
fn face(clock: Clock) -> String {
    let digits = |time: Duration| match time.as_secs() {
        0..10 => format!("0:0{}.{}", time.as_secs(), time.subsec_millis() / 100),
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    match (clock.period(), clock.overtime()) {
        (None, _) => digits(clock.main()),
        (Some((time, periods)), Overtime::ByoYomi { .. }) => format!("{}x{periods}", digits(time)),
        (Some((time, moves)), _) => format!("{}/{moves}", digits(time)),
    }
}

/// How the match ended, if a player ran out of time.
pub(super) fn verdict<G: Game>(context: MatchContext<'_, G>) -> Option<String> {
    let (prefs, name) = (context.prefs, context.name(context.played.forfeited()?.0));
    match context.played.outcome()?.winners() {
        // A draw on time needs no clock: a program that does not answer can cause one too.
        [] if context.game().seats() == 2 => Some(say!(prefs, "drawn-on-time", name)),
        [winner] if context.played.lost_on_time().is_some() => {
            Some(say!(prefs, "lost-on-time", name, winner = context.name(*winner)))
        }
        _ => None,
    }
}
