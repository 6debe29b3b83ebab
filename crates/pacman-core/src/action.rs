use core::{fmt, str::FromStr};

use common::{Refusal, RefusalKind};

use crate::direction::Direction;

/// What Pac-Man does in one tick. Its text is `up`, `down`, `left`, `right` or `wait`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// He steps to the next tile.
    Step(Direction),
    /// He stays where he is, while the ghosts move.
    Wait,
}

impl Action {
    /// Reads an action's name or its key (`w`, `a`, `s`, `d`, and `.` to wait), in either case.
    pub(crate) fn from_typed(word: &str) -> Result<Self, ActionError> {
        match word.to_ascii_lowercase().as_str() {
            "w" => Ok(Self::Step(Direction::Up)),
            "s" => Ok(Self::Step(Direction::Down)),
            "a" => Ok(Self::Step(Direction::Left)),
            "d" => Ok(Self::Step(Direction::Right)),
            "." => Ok(Self::Wait),
            name => name.parse(),
        }
    }
}

impl From<Direction> for Action {
    fn from(way: Direction) -> Self {
        Self::Step(way)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(way) => way.fmt(f),
            Self::Wait => f.pad("wait"),
        }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        match Direction::ALL.into_iter().find(|way| way.name() == text) {
            Some(way) => Ok(Self::Step(way)),
            None if text == "wait" => Ok(Self::Wait),
            None => Err(ActionError::Unreadable),
        }
    }
}

common::serde_as_text!(Action);

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The text is no action.
    #[error("an action is up, down, left, right or wait")]
    Unreadable,
    /// A wall stands that way.
    #[error("a wall blocks the way {0}")]
    Wall(Direction),
    /// A cage door stands that way.
    #[error("the way {0} is a cage door, which only ghosts pass")]
    Door(Direction),
    /// The seat is not Pac-Man's.
    #[error("only seat 0 plays")]
    NotYourTurn,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Refusal for ActionError {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Unreadable => RefusalKind::Unreadable,
            Self::Wall(_) | Self::Door(_) | Self::NotYourTurn => RefusalKind::Illegal,
            Self::GameOver => RefusalKind::GameOver,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::Wall(_) => "wall",
            Self::Door(_) => "door",
            Self::NotYourTurn => "not_your_turn",
            Self::GameOver => "game_over",
        }
    }
}
