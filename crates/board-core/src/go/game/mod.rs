//! Go behind the [`Game`] contract.

mod action;
mod config;
mod dispute;
mod encode;
mod error;
mod event;
mod marks;
mod state;
mod view;

use common::{Game, Outcome, Rng, Sample, Seat, Seed, Turn};

pub use action::Action;
pub use config::{Config, ConfigError};
pub use error::ActionError;
pub use event::Event;
pub use state::Phase;
pub use view::View;

use super::Position;
use state::State;

/// A game of Go from the first stone to the count. Seat 0 is Black.
///
/// Two passes end play. The players then take turns to mark dead stones and accept, until both
/// have accepted the same marks or one resumes play. Tromp-Taylor rules count at once.
///
/// Under Japanese rules the opponent of whoever resumes moves first. If the two had marked
/// different stones, what follows is [hypothetical play](View::disputed). Under AGA rules, two
/// passes straight after resuming end the game with every stone alive.
///
/// An outcome's reason is `counted`, `resignation`, `repetition` (a cycle under simple ko),
/// `ended` or `action_limit`. The last three have no winner, and only the first has scores
/// other than 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GoGame(State);

impl GoGame {
    /// The board, the rules and the moves so far.
    pub fn position(&self) -> &Position {
        &self.0.position
    }

    /// The board, the rules and the position that the game started from.
    pub fn config(&self) -> &Config {
        &self.0.config
    }
}

/// A game in play at the position, even one that ends with two passes.
impl From<Position> for GoGame {
    fn from(position: Position) -> Self {
        Self(State::new(Config::default().with_start(&position), position))
    }
}

/// Nothing is hidden, so a sample is the game itself, with the positions that superko bars.
impl Sample for GoGame {
    fn sample(view: &View<'_>, _: &mut Rng) -> Self {
        Self(view.state.sample())
    }

    #[inline]
    fn apply_random(&mut self, seat: Seat, rng: &mut Rng) -> bool {
        let Some(color) = self.view(seat).acting() else { return false };
        match self.0.phase() {
            Phase::Playing => self.0.play_random(color, rng),
            _ => return self.0.apply(color, Action::Accept).is_ok(),
        }
        true
    }
}

impl Game for GoGame {
    const NAME: &'static str = "go";

    type Config = Config;
    type ConfigError = ConfigError;
    type Action = Action;
    type View<'a> = View<'a>;
    type Event = Event;
    type Events = [Event; 1];
    type Error = ActionError;

    fn new(config: &Config, _: Seed) -> Result<Self, ConfigError> {
        let position = config.position()?;
        Ok(Self(State::new(config.clone(), position)))
    }

    #[inline]
    fn seats(&self) -> usize {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.0.to_act().map_or(Turn::Over, |color| Turn::Seat(color.seat()))
    }

    #[inline]
    fn view(&self, seat: Seat) -> View<'_> {
        View { state: &self.0, seat }
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Action) -> Result<[Event; 1], ActionError> {
        match self.0.to_act() {
            None => Err(ActionError::GameOver),
            Some(color) if color.seat() != seat => Err(ActionError::NotYourTurn),
            Some(color) => Ok([self.0.apply(color, action)?]),
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn is_on_the_clock(&self) -> bool {
        self.0.phase() == Phase::Playing && self.0.dispute.is_none()
    }

    fn read(&self, _: Seat, text: &str) -> Result<Action, ActionError> {
        Action::read(text)
    }
}
