//! Different starts for the games of a run, so that deterministic players do not play one game over
//! and over.

use std::fmt;

use common::{Game, Rng, Seed, Turn, View};

use crate::fingerprint::Fingerprint;

/// How many times a random opening is drawn before giving up, if each one ends the game.
const TRIES: usize = 100;

/// A config, and the actions that are taken before the players take over.
#[derive(Clone)]
pub struct Opening<G: Game> {
    pub(crate) config: G::Config,
    pub(crate) actions: Vec<G::Action>,
    pub(crate) fingerprint: u64,
}

/// Why there is no game to play from an opening, or from a list of them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// The list is empty.
    #[error("there are no openings")]
    Empty,
    /// The config cannot be played. The text says why.
    #[error("{0}")]
    Config(String),
    /// An action is against the rules.
    #[error("`{action}` was refused: {why}")]
    Refused {
        /// The action.
        action: String,
        /// The rule that it breaks.
        why: String,
    },
    /// Nothing is left to play.
    #[error("the game is over already")]
    Over,
}

impl<G: Game> Opening<G> {
    /// An opening whose actions are each taken by the seat to act. It is played through once to
    /// check it.
    pub fn new(
        config: G::Config,
        actions: impl IntoIterator<Item = G::Action>,
    ) -> Result<Self, OpeningError> {
        let actions: Vec<_> = actions.into_iter().collect();
        let game = G::new(&config, Seed::default());
        let mut game = game.map_err(|error| OpeningError::Config(error.to_string()))?;
        for action in &actions {
            let refused = |why| OpeningError::Refused { action: action.to_string(), why };
            match game.turn() {
                Turn::Seat(seat) => {
                    game.apply(seat, action.clone()).map_err(|error| refused(error.to_string()))?;
                }
                Turn::Race(_) => return Err(refused("it is nobody's turn in a race".to_owned())),
                Turn::Over => break,
            }
        }
        if game.turn() == Turn::Over {
            return Err(OpeningError::Over);
        }
        let written = Fingerprint::new().text(serde_json::to_string(&config).unwrap_or_default());
        let fingerprint = actions.iter().fold(written, Fingerprint::text).finish();
        Ok(Self { config, actions, fingerprint })
    }
}

/// Where the games of a run get their openings.
///
/// ```
/// use beetle_core::{BeetleGame, Config};
/// use parlor_arena::{Opening, Openings};
///
/// let short = Opening::<BeetleGame>::new(Config::default().with_max_rolls(90), [])?;
/// let long = Opening::new(Config::default(), [])?;
/// assert_eq!(Openings::list([short, long])?.count(), Some(2));
/// # Ok::<(), parlor_arena::OpeningError>(())
/// ```
#[derive(Clone)]
pub struct Openings<G: Game> {
    /// Text that identifies these openings in a summary.
    label: String,
    pub(crate) source: Source<G>,
}

#[derive(Clone)]
pub(crate) enum Source<G: Game> {
    Listed(Vec<Opening<G>>),
    Seeded { plies: usize, choose: Choose<G> },
}

type Choose<G> = fn(&G, usize, &mut Rng) -> Vec<<G as Game>::Action>;

impl<G: Game> Openings<G> {
    /// These openings, each with its own config. A run takes them in an order that its seed
    /// shuffles, so that a sorted book does not bias a short run, and then starts again.
    pub fn list(openings: impl IntoIterator<Item = Opening<G>>) -> Result<Self, OpeningError> {
        let openings: Vec<_> = openings.into_iter().collect();
        if openings.is_empty() {
            return Err(OpeningError::Empty);
        }
        let each = openings.iter().map(|opening| opening.fingerprint);
        let all = each.fold(Fingerprint::new(), Fingerprint::number).finish();
        let label = format!("list:{}:{all:016x}", openings.len());
        Ok(Self { label, source: Source::Listed(openings) })
    }

    /// Up to `plies` random actions that leave the game in play, drawn from the run's seed.
    pub fn random(plies: usize) -> Self {
        let source = Source::Seeded { plies, choose: random_actions };
        Self { label: format!("random:{plies}"), source }
    }

    /// Openings that `choose` makes from the starting game, `plies`, and random numbers from the
    /// run's seed. Chess and Go each have such a function, `seeded_opening`.
    pub fn seeded(plies: usize, choose: fn(&G, usize, &mut Rng) -> Vec<G::Action>) -> Self {
        Self { label: format!("seeded:{plies}"), source: Source::Seeded { plies, choose } }
    }

    /// How many openings there are, if they are a list.
    pub fn count(&self) -> Option<usize> {
        match &self.source {
            Source::Listed(openings) => Some(openings.len()),
            Source::Seeded { .. } => None,
        }
    }

    pub(crate) fn label(&self) -> &str {
        &self.label
    }
}

fn random_actions<G: Game>(start: &G, plies: usize, rng: &mut Rng) -> Vec<G::Action> {
    let attempt = |_| {
        let (mut game, mut actions) = (start.clone(), Vec::new());
        while let (Turn::Seat(seat), true) = (game.turn(), actions.len() < plies) {
            let action = game.view(seat).random_action(rng)?;
            game.apply(seat, action.clone()).ok()?;
            actions.push(action);
        }
        (game.turn() != Turn::Over).then_some(actions)
    };
    (0..TRIES).find_map(attempt).unwrap_or_default()
}

impl<G: Game> fmt::Debug for Opening<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Opening").field(&self.config).field(&self.actions).finish()
    }
}

impl<G: Game> fmt::Debug for Openings<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Openings").field(&self.label).finish()
    }
}
