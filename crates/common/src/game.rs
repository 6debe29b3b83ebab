//! The contract between a game and whatever plays it.

use alloc::vec::Vec;
use core::{
    error::Error,
    fmt::{Debug, Display},
    str::FromStr,
    time::Duration,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::{Outcome, Refusal, RefusalKind, Refused, Rng, Seat, Seed};

/// A game in progress.
///
/// Every game keeps these invariants:
///
/// 1. Its state depends only on its config, its seed and its actions.
/// 2. [`apply`](Self::apply) accepts every listed action, and refuses one against the rules with
///    a reason and no change.
/// 3. Every action survives `Display` and then `FromStr`.
/// 4. A view shows no hidden card and no future roll. Events show nothing that is not public.
/// 5. It ends, by its rules or by a limit in its config.
/// 6. No input makes it panic.
pub trait Game: Clone + Send + Sync + 'static {
    /// The game's name in records and summaries.
    const NAME: &'static str;

    /// The rules and the setup, the number of players included.
    type Config: Clone + Debug + PartialEq + Default + Serialize + DeserializeOwned + Send + Sync;
    /// Why a config cannot be played. Whether built or deserialised, it is checked by `new`.
    type ConfigError: Error + Send + Sync + 'static;
    /// What a seat does. `Display` and `FromStr` give the one text that records use.
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err = Self::Error> + Send + Sync;
    /// What one seat may know.
    type View<'a>: View<Action = Self::Action> + Serialize
    where
        Self: 'a;
    /// Something that happened, as every seat may see it.
    type Event: Clone + Debug + Serialize;
    /// What one action caused: [`Events`](crate::Events), an array or the like.
    type Events: IntoIterator<Item = Self::Event>;
    /// Why an action was refused.
    type Error: Refusal + Send + Sync + 'static;

    /// Starts a game. Its dice and shuffles come from [`Seed::chance`].
    fn new(config: &Self::Config, seed: Seed) -> Result<Self, Self::ConfigError>;

    /// How many seats there are.
    fn seats(&self) -> usize;

    /// Who is to act.
    fn turn(&self) -> Turn;

    /// What `seat` may know. A seat that is not at the table sees what is public.
    fn view(&self, seat: Seat) -> Self::View<'_>;

    /// Carries out an action, or refuses it and changes nothing.
    fn apply(&mut self, seat: Seat, action: Self::Action) -> Result<Self::Events, Self::Error>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// Reads what `seat` typed in this position, in any notation that the game knows.
    fn read(&self, seat: Seat, text: &str) -> Result<Self::Action, Self::Error> {
        let _ = seat;
        text.trim().parse()
    }

    /// What the other seats see in place of a secret action. Most actions are not secret.
    fn concealed(action: &Self::Action) -> Option<&'static str> {
        let _ = action;
        None
    }

    /// Whether `seat` may act now. Only a game with races needs to override this.
    fn may_act(&self, seat: Seat) -> bool {
        match self.turn() {
            Turn::Seat(to_act) => seat == to_act,
            Turn::Race(_) => seat.index() < self.seats(),
            Turn::Over => false,
        }
    }

    /// Whether the mover's clock runs, in a timed match. It stops while players agree on a result.
    fn is_on_the_clock(&self) -> bool {
        true
    }

    /// Whether the rules let anyone win. They do not in an endless game, where only scores differ.
    fn can_be_won(&self) -> bool {
        true
    }

    /// How long after the start of its race an action is taken. The earliest goes first.
    fn elapsed(action: &Self::Action) -> Duration {
        let _ = action;
        Duration::ZERO
    }

    /// A copy of `action` that is taken `elapsed` after the start of its race.
    fn with_elapsed(action: Self::Action, elapsed: Duration) -> Self::Action {
        let _ = elapsed;
        action
    }

    /// How the game ends if `seat` runs out of time now, where the rules do not simply give the
    /// others the win. Replaying a saved game calls this, so a change of rule needs a config field.
    fn outcome_on_time(&self, seat: Seat) -> Option<Outcome> {
        let _ = seat;
        None
    }

    /// A quicker way to play many games with [`RandomBot`](crate::RandomBot) in every seat.
    ///
    /// For each seed in order, `each` is called with the number of actions and the outcome that
    /// playing the game would give. If this config has no quicker way, `each` is never called.
    fn random_playouts(config: &Self::Config, seeds: &[Seed], each: impl FnMut(u64, Outcome)) {
        let _ = (config, seeds, each);
    }
}

/// Who is to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// This seat alone.
    Seat(Seat),
    /// Anyone who [may act](Game::may_act). The clock starts again when the race's number changes.
    // With a `u32` a `Turn` would be packed into one register, which slows every simulated action.
    Race(u64),
    /// Nobody: the game has an outcome.
    Over,
}

impl Turn {
    /// Refuses `seat` if the turn is another's, or the game is over.
    pub fn require(self, seat: Seat) -> Result<(), Refused> {
        match self {
            Self::Over => Err(Refused::new(RefusalKind::GameOver, "game_over")),
            Self::Seat(to_act) if to_act != seat => {
                Err(Refused::new(RefusalKind::Illegal, "not_your_turn"))
            }
            Self::Seat(_) | Self::Race(_) => Ok(()),
        }
    }
}

/// The part of a seat's view that is common to all games: its legal actions.
pub trait View {
    /// The game's action.
    type Action;

    /// The seat's legal actions: an empty list if it may not act, `None` if they cannot be listed.
    ///
    /// Resigning and the like are accepted without being listed.
    fn legal_actions(&self) -> Option<Vec<Self::Action>>;

    /// A legal action picked uniformly at random, or `None` if the seat may not act.
    ///
    /// The same state of `rng` picks the same action in every release, since seeded games depend on
    /// it. A game whose actions cannot be listed overrides this method to make up a legal one.
    fn random_action(&self, rng: &mut Rng) -> Option<Self::Action> {
        let actions = self.legal_actions()?;
        let index = rng.below(actions.len() as u32);
        actions.into_iter().nth(index as usize)
    }
}
