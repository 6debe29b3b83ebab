use std::time::Duration;

use arena::Match;
use common::{Game, Turn};

/// The time since a race began, from the session's time and from `wait MS`.
#[derive(Default)]
pub(crate) struct RaceClock {
    /// The race being timed, and how often the match had been undone.
    race: Option<(Turn, usize)>,
    /// The session's time when this clock started, and when it was last told.
    started: Duration,
    now: Duration,
    added: Duration,
}

impl RaceClock {
    /// Moves on to `now`. Starts again if `played` has gone on to another race, or back within this one.
    pub fn follow<G: Game>(&mut self, played: &Match<G>, now: Duration) {
        let race = matches!(played.turn(), Turn::Race(_)).then(|| (played.turn(), played.undos()));
        if race != self.race {
            (self.race, self.started, self.added) = (race, now, played.race_time());
        }
        self.now = now;
    }

    pub fn is_racing(&self) -> bool {
        self.race.is_some()
    }

    pub fn elapsed(&self) -> Duration {
        self.added.saturating_add(self.now.saturating_sub(self.started))
    }

    pub fn add(&mut self, time: Duration) {
        self.added = self.added.saturating_add(time);
    }
}
