//! What a player does, and why it may be refused.

use alloc::boxed::Box;
use core::{fmt, str::FromStr, time::Duration};

use common::{Refusal, RefusalKind};

use super::steps::is_a_step;
use crate::{
    expression::Expression,
    judge::{Answer, WrongStep, gives_up},
    puzzle::Puzzle,
    rational::Rational,
    read::{self, Fault, ReadError, working},
};

/// An answer, a step towards one, a buzz or a skip, and how far into the round it came.
///
/// It is written as the answer, `impossible`, `step` and an expression, `buzz` or `skip`. Then
/// come, where they apply, `where` and a false step such as `1+3=5`, `claims` and a value, `hinted`,
/// and `@` and the milliseconds. In JSON it is that text.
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
    pub(super) kind: Kind,
    /// The value that the player claimed for the expression, if that claim is wrong.
    pub(super) claimed: Option<Rational>,
    /// The first false step of an answer that was given in steps.
    pub(super) wrong_step: Option<Box<WrongStep>>,
    pub(super) hinted: bool,
    pub(super) millis: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Answer(Answer),
    Step(Expression),
    Buzz,
    Skip,
}

impl Action {
    /// Sits the round out.
    pub const SKIP: Self = Self::of(Kind::Skip);

    /// Keeps the others from acting until this player has answered. If the answer is wrong, or
    /// comes more than [`BUZZ_TIME`](Self::BUZZ_TIME) later, the player sits the round out.
    pub const BUZZ: Self = Self::of(Kind::Buzz);

    /// How long a player has to answer after a buzz.
    pub const BUZZ_TIME: Duration = Duration::from_secs(30);

    const fn of(kind: Kind) -> Self {
        Self { kind, claimed: None, wrong_step: None, hinted: false, millis: 0 }
    }

    /// This action, taken `elapsed` after the deal. Time is kept to the millisecond.
    pub fn after(self, elapsed: Duration) -> Self {
        Self { millis: elapsed.as_millis().try_into().unwrap_or(u64::MAX), ..self }
    }

    /// This action, marked as taken after a hint gave the answer away. It can score the point, but
    /// does not count towards a streak or the player's times.
    pub fn hinted(self) -> Self {
        Self { hinted: self.answer().is_some(), ..self }
    }

    /// The answer, if this is one.
    pub fn answer(&self) -> Option<&Answer> {
        if let Kind::Answer(answer) = &self.kind { Some(answer) } else { None }
    }

    /// The part of an answer that this works out, if it is a step.
    pub fn step(&self) -> Option<&Expression> {
        if let Kind::Step(step) = &self.kind { Some(step) } else { None }
    }

    /// Whether this is a [buzz](Self::BUZZ).
    pub fn is_buzz(&self) -> bool {
        self.kind == Kind::Buzz
    }

    /// How long after the deal it is taken.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.millis)
    }

    /// Reads what a player typed, which may go on from their `earlier` steps.
    pub(super) fn read(
        text: &str,
        puzzle: &Puzzle,
        earlier: &[Expression],
    ) -> Result<Self, ActionError> {
        let (said, millis) = split_off(text, " @");
        let working = match working::read(said, puzzle, earlier) {
            Ok(working) => working,
            Err(error) => return text.parse().map_err(|_| error.into()),
        };
        let target = Some(puzzle.target().into());
        let makes_the_target = working.expression.evaluate().ok() == target;
        let (claimed, millis) = (working.false_claim(), millis.unwrap_or(0));
        let goes_on = !makes_the_target && working.claimed.is_some() && working.claimed != target;
        if goes_on && is_a_step(&working.expression, puzzle) {
            return Ok(Self { claimed, millis, ..Self::of(Kind::Step(working.expression)) });
        }
        let wrong_step = working.wrong_step.map(Box::new);
        let claimed = claimed.filter(|_| makes_the_target && wrong_step.is_none());
        Ok(Self {
            claimed,
            wrong_step,
            millis,
            ..Self::of(Kind::Answer(working.expression.into()))
        })
    }
}

/// The text before the last `mark`, and the value after it, if there is such a value.
fn split_off<'a, T: FromStr>(text: &'a str, mark: &str) -> (&'a str, Option<T>) {
    let split =
        text.rsplit_once(mark).and_then(|(text, value)| Some((text, Some(value.parse().ok()?))));
    split.unwrap_or((text, None))
}

impl From<Answer> for Action {
    fn from(answer: Answer) -> Self {
        Self::of(Kind::Answer(answer))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            Kind::Answer(answer) => write!(f, "{answer}")?,
            Kind::Step(step) => write!(f, "step {step}")?,
            Kind::Buzz => f.write_str("buzz")?,
            Kind::Skip => f.write_str("skip")?,
        }
        if let Some(step) = &self.wrong_step {
            write!(f, " where {step}")?;
        }
        if let Some(claimed) = self.claimed {
            write!(f, " claims {claimed}")?;
        }
        if self.hinted {
            f.write_str(" hinted")?;
        }
        if self.millis == 0 { Ok(()) } else { write!(f, " @{}", self.millis) }
    }
}

impl FromStr for Action {
    type Err = ActionError;

    fn from_str(text: &str) -> Result<Self, ActionError> {
        let (text, millis) = split_off(text, " @");
        let (text, hinted) =
            text.strip_suffix(" hinted").map_or((text, false), |text| (text, true));
        let (text, claimed) = split_off(text, " claims ");
        let (text, wrong_step) = (text.rsplit_once(" where "))
            .and_then(|(text, step)| Some((text, Some(Box::new(WrongStep::parse(step)?)))))
            .unwrap_or((text, None));
        let kind = match text.strip_prefix("step ") {
            Some(step) => Kind::Step(step.parse()?),
            None if gives_up(text) => Kind::Skip,
            None if read::says(text, &["buzz"]) => Kind::Buzz,
            None => Kind::Answer(text.parse()?),
        };
        Ok(Self { kind, claimed, wrong_step, hinted, millis: millis.unwrap_or(0) })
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
    /// Another player has buzzed, and has yet to answer.
    #[error("another player has buzzed")]
    OtherBuzzed,
    /// The player has buzzed already.
    #[error("that player has buzzed already")]
    AlreadyBuzzed,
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
            Self::Unreadable(error)
                if matches!(error.fault(), Fault::TooDeep | Fault::TooManySteps) =>
            {
                RefusalKind::TooLong
            }
            Self::Unreadable(_) => RefusalKind::Unreadable,
            Self::SittingOut | Self::OtherBuzzed | Self::AlreadyBuzzed | Self::NoSuchSeat => {
                RefusalKind::Illegal
            }
            Self::GameOver => RefusalKind::GameOver,
        }
    }

    fn reason(&self) -> &'static str {
        match self {
            Self::Unreadable(error) => error.fault().reason(),
            Self::SittingOut => "sitting_out",
            Self::OtherBuzzed => "other_buzzed",
            Self::AlreadyBuzzed => "already_buzzed",
            Self::NoSuchSeat => "no_such_seat",
            Self::GameOver => "game_over",
        }
    }
}
