use arena::Match;
use common::{Game, Level, Seat, Seed, Turn};
use serde::de::DeserializeOwned;

use super::{
    bots::{BotKind, Bots, Effort},
    error::SetupError,
    openings::Book,
};
use crate::{say, text::prefs::Prefs};

/// How a game is set up, and who can play it.
pub trait GameSetup: Game {
    /// What can be chosen. The fields are named as the flags are, and each has a default.
    type Options: Default + DeserializeOwned;

    /// How many people `play` seats if it is not told.
    const PEOPLE: usize = 1;
    /// Who takes the seats that `play` is not given.
    const OPPONENT: BotKind =
        if Self::BOTS.search.is_some() { BotKind::Search(Effort::Usual) } else { BotKind::Random };
    /// Who takes the seats that `simulate` is not given.
    const SIMULATED: BotKind = BotKind::Random;
    /// How many seats `compare` asks for if it is not told.
    const COMPARED_SEATS: Option<usize> = None;
    /// The openings of a game that has no chance in it.
    const BOOK: Option<Book<Self>> = None;
    /// The bots that the game has.
    const BOTS: Bots<Self> = Bots::RANDOM;

    /// The level at which a plain `bot:search` plays.
    const USUAL_LEVEL: Option<Level> = None;

    /// Turns the options into a game, or says why they cannot be played. `seats` is how many
    /// players were named: a game that needs more raises it, and one of fixed size ignores it.
    fn setup(
        prefs: &Prefs,
        options: Self::Options,
        seats: Option<usize>,
        seed: Seed,
    ) -> Result<Setup<Self>, SetupError>;

    /// The exact figures of random play, for `simulate` to print beside the sampled ones.
    fn exact(config: &Self::Config) -> Option<Exact> {
        let _ = config;
        None
    }
}

/// How a game starts.
#[derive(Debug)]
pub struct Setup<G: Game> {
    /// The rules and the starting position.
    pub config: G::Config,
    /// Actions that have been played already, as in a PGN file to go on from.
    pub opening: Vec<G::Action>,
    /// The PGN or SGF that the game goes on from, so that an export can keep its notes.
    pub origin: Option<String>,
    /// Whether a position was given. A lone person then takes the seat that is to act.
    pub is_from_position: bool,
    /// The seat that was asked for, for the first person.
    pub person: Option<Seat>,
    pub warnings: Vec<String>,
}

/// What random play comes to, computed.
#[derive(Clone, Debug, PartialEq)]
pub struct Exact {
    /// Each seat's chance of winning.
    pub win_chances: Vec<f64>,
    /// The mean number of actions in a game.
    pub mean_actions: f64,
}

impl<G: Game> Setup<G> {
    /// A game from its first move.
    pub fn new(config: G::Config) -> Self {
        let (opening, warnings) = Default::default();
        Self { config, opening, origin: None, is_from_position: false, person: None, warnings }
    }

    /// The match, with its opening played.
    pub fn start(&self, prefs: &Prefs, seed: Seed) -> Result<Match<G>, SetupError> {
        let mut played = Match::<G>::new(self.config.clone(), seed)
            .map_err(|error| SetupError::Options(error.to_string()))?;
        for action in &self.opening {
            let refusal = match played.turn() {
                Turn::Seat(seat) if played.apply(seat, action.clone()).is_ok() => continue,
                Turn::Over => say!(prefs, "opening-ended", action = action),
                _ => say!(prefs, "bad-opening", action = action),
            };
            return Err(SetupError::Start(refusal));
        }
        Ok(played)
    }
}
