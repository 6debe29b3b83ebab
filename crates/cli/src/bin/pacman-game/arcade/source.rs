//! Where the ticks come from: a person, a bot or a record.

use std::time::Duration;

use arena::Match;
use cli::{Result, Scene, Step, Table};
use common::{Game, Seat};
use pacman_core::PacmanGame;

use super::steering::Steering;
use crate::{options::COMMAND, scores};

pub enum Source<'a> {
    Table(&'a mut Table<PacmanGame>),
    Record { end: Scene<'a, PacmanGame>, so_far: Box<Match<PacmanGame>> },
}

impl Source<'_> {
    pub fn scene(&self) -> Scene<'_, PacmanGame> {
        match self {
            Self::Table(table) => table.scene(),
            Self::Record { end, .. } if self.has_ended() => *end,
            Self::Record { end, so_far } => Scene { played: so_far, ..*end },
        }
    }

    /// Whether the person at the keys plays, rather than watches.
    pub fn is_steered(&self) -> bool {
        matches!(self, Self::Table(table) if table.scene().seating.is_person(Seat::FIRST))
    }

    pub fn has_ended(&self) -> bool {
        match self {
            Self::Table(table) => table.scene().is_over(),
            Self::Record { end, so_far } => so_far.history().len() == end.played.history().len(),
        }
    }

    /// Plays a tick. There is no step if an outside program forfeited.
    pub fn tick(&mut self, steering: &mut Steering) -> Result<Option<Step<PacmanGame>>> {
        let is_steered = self.is_steered();
        match self {
            Self::Table(table) if is_steered => {
                let action = steering.action(table.scene().game().view(Seat::FIRST));
                Ok(table.act(Seat::FIRST, action)?.ok())
            }
            Self::Table(table) => table.play_seated(Duration::MAX),
            Self::Record { end, so_far } => {
                let next = end.played.history().get(so_far.history().len());
                Ok(next.and_then(|ply| Step::take(so_far, ply.seat, ply.action).ok()))
            }
        }
    }

    /// Enters the game in the high scores, and gives its place if it earns one.
    pub fn enter_score(&self) -> Result<Option<usize>> {
        match self {
            Self::Table(table) => scores::enter(table),
            Self::Record { .. } => Ok(None),
        }
    }

    pub fn can_start_again(&self) -> bool {
        matches!(self, Self::Table(table) if table.can_rematch())
    }

    pub fn start_again(&mut self) -> Result {
        match self {
            Self::Table(table) => table.rematch(COMMAND, cli::fresh_seed()?),
            Self::Record { .. } => Ok(()),
        }
    }
}
