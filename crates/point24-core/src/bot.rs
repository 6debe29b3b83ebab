//! A rival to race.

use core::time::Duration;

use common::{Bot, Level, Rng};

use crate::{
    game::{Action, Point24Game, View},
    judge::Answer,
};

/// How many expressions a bot tries a minute, by level.
const PACES: [u64; 8] = [60, 90, 135, 200, 300, 450, 750, 1500];

/// How many tries it typically takes to solve the easiest hand and the hardest, and to be sure
/// that a hand is impossible.
const EASIEST: f64 = 30.0;
const HARDEST: f64 = 240.0;
const IMPOSSIBLE: f64 = 300.0;

/// A bot that is always right, but takes its time as a person would: longer at a lower level and
/// on a harder hand, and with some luck. The delay is its action's [elapsed](Action::elapsed) time.
///
/// At the default level, 4, it typically takes 9 seconds over the easiest hands and 72 over the
/// hardest. What a level means may improve between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchBot {
    tries_a_minute: u64,
}

impl SearchBot {
    /// A bot that takes as long as if it tried `nodes` expressions a minute, and at least one.
    pub fn with_nodes(nodes: u64) -> Self {
        Self { tries_a_minute: nodes.max(1) }
    }

    /// A bot of this level.
    pub fn at_level(level: Level) -> Self {
        Self::with_nodes(level.of(PACES))
    }
}

impl Default for SearchBot {
    fn default() -> Self {
        Self::with_nodes(PACES[3])
    }
}

impl Bot<Point24Game> for SearchBot {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        if !view.may_act() {
            return None;
        }
        let (hand, target, rules) = (view.cards(), view.target(), view.rules());
        let answer = rules.simplest(hand, target).map_or(Answer::Impossible, Answer::from);
        let tries = rules
            .difficulty(hand, target)
            .map_or(IMPOSSIBLE, |difficulty| EASIEST * libm::pow(HARDEST / EASIEST, difficulty));
        // From half as long to twice as long, and mostly near the middle.
        let luck = libm::exp2(rng.fraction() - rng.fraction());
        let minutes = tries * luck / self.tries_a_minute as f64;
        Some(Action::from(answer).after(Duration::from_secs_f64(60.0 * minutes)))
    }
}
