use std::time::{Duration, Instant};

use arena::Match;
use common::{Game, Turn};

use crate::out;

/// The time since a race began. On a terminal it runs; on a pipe it moves only by `wait MS`, so
/// that a script gives the same game every time.
#[derive(Default)]
pub(super) struct Clock {
    /// The race being timed, and how often the match had been undone.
    race: Option<(Turn, usize)>,
    started: Option<Instant>,
    added: Duration,
}

impl Clock {
    /// Starts again if `played` has gone on to another race, or back within this one.
    pub fn follow<G: Game>(&mut self, played: &Match<G>) {
        let race = matches!(played.turn(), Turn::Race(_)).then(|| (played.turn(), played.undos()));
        if race != self.race {
            let started = out::is_interactive().then(Instant::now);
            *self = Self { race, started, added: played.race_time() };
        }
    }

    pub fn is_racing(&self) -> bool {
        self.race.is_some()
    }

    pub fn now(&self) -> Duration {
        self.added.saturating_add(self.started.map_or(Duration::ZERO, |start| start.elapsed()))
    }

    pub fn add(&mut self, time: Duration) {
        self.added = self.added.saturating_add(time);
    }
}
