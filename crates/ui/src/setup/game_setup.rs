use arena::Match;
use common::{Game, Seat, Seed, Turn};
use serde::de::DeserializeOwned;

use super::{Book, Bots, SetupError};
use crate::{
    files::{Format, records},
    say,
    text::Prefs,
};

/// How a game is set up, and who can play it.
pub trait GameSetup: Game {
    /// The game's options. The fields are named after the flags, and each has a default.
    type Options: Default + DeserializeOwned;

    /// The bots that the game has.
    const BOTS: Bots<Self> = Bots::RANDOM;
    /// The file format that other programs use for this game, such as PGN, if there is one.
    const FORMAT: Option<Format<Self>> = None;
    /// The source of varied openings, for a game with no dice or cards to make its games differ.
    const BOOK: Option<Book<Self>> = None;

    /// Turns the options into a game, or says why they are invalid. `seats` is how many players
    /// were named: a game that needs more adds seats, and one with a fixed number ignores it.
    fn setup(
        prefs: &Prefs,
        options: Self::Options,
        seats: Option<usize>,
        seed: Seed,
    ) -> Result<Setup<Self>, SetupError>;

    /// Whether a game with this config starts from a position or a deal that someone chose.
    fn is_set_position(config: &Self::Config) -> bool {
        let _ = config;
        false
    }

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
    /// Actions that have been played already, such as those of a PGN game that is continued.
    pub opening: Vec<G::Action>,
    /// The PGN or SGF text that the game continues from, so that an export can keep its notes.
    pub origin: Option<String>,
    /// Whether a position was given. A lone person then takes the seat that is to act.
    pub is_from_position: bool,
    /// How many people `play` seats by default.
    pub people: usize,
    /// The seat that the first person asked for.
    pub person: Option<Seat>,
    pub warnings: Vec<String>,
}

/// The figures of random play, computed exactly.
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
        let (opening, origin, person, warnings) = Default::default();
        Self { config, opening, origin, is_from_position: false, people: 1, person, warnings }
    }

    /// The match, with its opening played.
    pub fn start(&self, prefs: &Prefs, seed: Seed) -> Result<Match<G>, SetupError> {
        let mut played = Match::<G>::new(self.config.clone(), seed)
            .map_err(|error| SetupError::Options(error.to_string()))?;
        self.origin.iter().for_each(|text| played.set_note(records::SOURCE, text));
        for action in &self.opening {
            let refusal = match played.turn() {
                Turn::Seat(seat) if played.apply(seat, action.clone()).is_ok() => continue,
                Turn::Over => say!(prefs, "opening-ended", action),
                _ => say!(prefs, "bad-opening", action),
            };
            return Err(SetupError::Start(refusal));
        }
        Ok(played)
    }
}
