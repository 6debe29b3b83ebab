//! What a player does, and why it may be refused.

use core::{fmt, str::FromStr, time::Duration};

use common::{Refusal, RefusalKind};

use crate::{
    judge::Answer,
    read::{self, Fault, ReadError},
};

/// An answer or a skip, and how far into the round it came.
///
/// It is written as the answer, `impossible` or `skip`, and then, unless no time has passed, `@`
/// and the milliseconds. In JSON it is that text.
///
/// ```
/// use std::time::Duration;
/// use point24_core::Action;
///
/// let action: Action = "4 × (1+2+3)".parse()?;
/// assert_eq!(action.after(Duration::from_secs(7)).to_string(), "4*(1+2+3) @7000");
/// # Ok::<(), point24_core::ActionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Action {
    pub(super) answer: Option<Answer>,
    pub(super) millis: u64,
}

impl Action {
    /// Sits the round out.
    pub const SKIP: Self = Self { answer: None, millis: 0 };

    /// The same action, taken this long after the deal. Time is kept to the millisecond.
    pub fn after(self, elapsed: Duration) -> Self {
        Self { millis: elapsed.as_millis().try_into().unwrap_or(u64::MAX), ..self }
    }

    /// The answer, unless this is a skip.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }

    /// How long after the deal it is taken.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.millis)
    }
}

impl From<Answer> for Action {
    fn from(answer: Answer) -> Self {
        Self { answer: Some(answer), millis: 0 }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.answer {
            Some(answer) => write!(f, "{answer}")?,
            None => f.write_str("skip")?,
        }
        if self.millis == 0 { Ok(()) } else { write!(f, " @{}", self.millis) }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let timed = text.rsplit_once(" @").and_then(|(text, ms)| Some((text, ms.parse().ok()?)));
        let (text, millis) = timed.unwrap_or((text, 0));
        let answer = if read::says(text, &["skip"]) { None } else { Some(text.parse()?) };
        Ok(Self { answer, millis })
    }
}

common::serde_as_text!(Action);

/// Why an action was refused. A wrong answer is not refused: it is judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The text is no action.
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// The player is out until the next deal.
    #[error("that player is sitting this round out")]
    SittingOut,
    /// Nobody sits there.
    #[error("there is no such seat")]
    NoSuchSeat,
    /// The last round has ended.
    #[error("the game is over")]
    GameOver,
}

impl Refusal for ActionError {
    fn kind(&self) -> RefusalKind {
        match self {
            Self::Unreadable(error) if *error.fault() == Fault::TooDeep => RefusalKind::TooLong,
            Self::Unreadable(_) => RefusalKind::Unreadable,
            Self::SittingOut | Self::NoSuchSeat => RefusalKind::Illegal,
            Self::GameOver => RefusalKind::GameOver,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable(error) => error.fault().reason(),
            Self::SittingOut => "sitting_out",
            Self::NoSuchSeat => "no_such_seat",
            Self::GameOver => "game_over",
        }
    }
}
