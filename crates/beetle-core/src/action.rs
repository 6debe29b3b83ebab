use core::{fmt, str::FromStr};

use common::{Die, Refusal, RefusalKind, Seat};
use serde::{Deserialize, Serialize};

use crate::Part;

/// What the player with the die does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `roll`: rolls the game's die.
    Roll,
    /// `roll 4`: says what one's [own die](crate::Dice::Own) shows.
    Report(Die),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Roll => f.write_str("roll"),
            Self::Report(die) => write!(f, "roll {die}"),
        }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        match text.split_once(' ') {
            None if text == "roll" => Ok(Self::Roll),
            Some(("roll", face)) => Self::report(face),
            _ => Err(ActionError::Unreadable),
        }
    }
}

common::serde_as_text!(Action);

impl Action {
    /// Reads `roll`, `r`, `roll 4`, `r4` or `4`, in any case and width.
    pub(crate) fn read(text: &str) -> Result<Self, ActionError> {
        let text = common::text::tidy(text).to_ascii_lowercase();
        match text.strip_prefix("roll").or(text.strip_prefix('r')) {
            Some("") => Ok(Self::Roll),
            Some(face) => Self::report(face.trim_start()),
            None => Self::report(&text),
        }
    }

    fn report(face: &str) -> Result<Self, ActionError> {
        if face.is_empty() || !face.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(ActionError::Unreadable);
        }
        face.parse().ok().and_then(Die::new).map(Self::Report).ok_or(ActionError::NoSuchFace)
    }
}

/// Why an [`Action`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The text is no action.
    #[error("that is not a roll")]
    Unreadable,
    /// The number is not from 1 to 6.
    #[error("a die shows 1 to 6")]
    NoSuchFace,
    /// A face was named, but the game rolls its own die.
    #[error("the game rolls the die, so you cannot name its face")]
    SeededDie,
    /// No face was named, but the players roll their own die.
    #[error("say what your die shows")]
    FaceNeeded,
    /// Another seat has the die.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Refusal for ActionError {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Unreadable | Self::NoSuchFace => RefusalKind::Unreadable,
            Self::SeededDie | Self::FaceNeeded | Self::NotYourTurn => RefusalKind::Illegal,
            Self::GameOver => RefusalKind::GameOver,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable => "unreadable",
            Self::NoSuchFace => "no_such_face",
            Self::SeededDie => "seeded_die",
            Self::FaceNeeded => "face_needed",
            Self::NotYourTurn => "not_your_turn",
            Self::GameOver => "game_over",
        }
    }
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The die was rolled.
    #[non_exhaustive]
    Rolled {
        /// Who rolled it.
        seat: Seat,
        /// What it showed.
        face: Die,
        /// What that added. If nothing, the die passed on.
        added: Option<Part>,
    },
}
