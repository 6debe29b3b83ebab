//! Where the ticks come from: a person, a bot or a record.

use std::time::Duration;

use arena::Match;
use common::{Game, Seat};
use pacman_core::{PacmanGame, Steering};

use crate::play::{Acted, MatchContext, SeatedMatch, Step};

pub enum Source<'a> {
    Live(&'a mut SeatedMatch<PacmanGame>),
    Record { end: MatchContext<'a, PacmanGame>, so_far: Box<Match<PacmanGame>> },
}

impl Source<'_> {
    pub fn context(&self) -> MatchContext<'_, PacmanGame> {
        match self {
            Self::Live(seated) => seated.context(),
            Self::Record { end, .. } if self.has_ended() => *end,
            Self::Record { end, so_far } => MatchContext { played: so_far, ..*end },
        }
    }

    /// Whether the person at the keys plays, rather than watches.
    pub fn is_steered(&self) -> bool {
        matches!(self, Self::Live(seated) if seated.context().seating.is_person(Seat::FIRST))
    }

    pub fn has_ended(&self) -> bool {
        match self {
            Self::Live(seated) => seated.context().is_over(),
            Self::Record { end, so_far } => so_far.history().len() == end.played.history().len(),
        }
    }

    /// Plays a tick. There is no step if an outside program forfeited.
    pub(super) fn tick(&mut self, steering: &mut Steering) -> Option<Step<PacmanGame>> {
        let is_steered = self.is_steered();
        match self {
            Self::Live(seated) if is_steered => {
                let action = steering.action(seated.context().game().view(Seat::FIRST));
                seated.act(Seat::FIRST, action).ok()
            }
            Self::Live(seated) => match seated.play_seated(Duration::MAX)? {
                Acted::Step(step) => Some(step),
                Acted::Forfeit => None,
            },
            Self::Record { end, so_far } => {
                let next = end.played.history().get(so_far.history().len());
                next.and_then(|ply| Step::take(so_far, ply.seat, ply.action).ok())
            }
        }
    }
}
