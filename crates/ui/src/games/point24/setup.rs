use common::{Game, Level, Seed};
use point24_core::{Config, ConfigError, Deals, Grade, Hand, Point24Game, SearchBot};
use serde::Deserialize;

use super::wording;
use crate::{
    say,
    session::{
        bots::{BotKind, Bots, Effort},
        game_setup::{GameSetup, Setup},
        setup_error::SetupError,
    },
    text::prefs::Prefs,
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub rounds: Option<u32>,
    /// The one hand to play.
    pub cards: Option<String>,
    pub target: Option<i64>,
    pub solvable: bool,
    pub difficulty: Option<Grade>,
}

impl GameSetup for Point24Game {
    type Options = Options;

    const SIMULATED: BotKind = BotKind::Search(Effort::Usual);
    const USUAL_LEVEL: Option<Level> = Level::new(4);
    const BOTS: Bots<Self> = Bots {
        has_random: false,
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        ..Bots::RANDOM
    };

    fn setup(
        prefs: &Prefs,
        options: Options,
        seats: Option<usize>,
        seed: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        let deals = match (&options.cards, options.difficulty) {
            (Some(cards), _) => Deals::Fixed(hand(prefs, cards)?),
            (None, Some(grade)) => Deals::Graded(grade),
            (None, None) if options.solvable => Deals::Solvable,
            (None, None) => Deals::Any,
        };
        let usual = Config::default();
        let config = (usual.clone())
            .with_rounds(options.rounds.unwrap_or(usual.rounds()))
            .with_target(options.target.unwrap_or(usual.target()))
            .with_deals(deals)
            .with_players(seats.unwrap_or(1));
        let Err(error) = Point24Game::new(&config, seed) else { return Ok(Setup::new(config)) };
        Err(SetupError::Options(match error {
            ConfigError::Players(_) => say!(prefs, "point24-players", most = Config::MAX_PLAYERS),
            ConfigError::Rounds(_) => say!(prefs, "point24-rounds", most = Config::MAX_ROUNDS),
            ConfigError::NoSuchHand { target } => {
                say!(prefs, "point24-no-such-hand", target = target)
            }
            other => other.to_string(),
        }))
    }
}

/// Reads a hand that an option gives.
pub fn hand(prefs: &Prefs, text: &str) -> Result<Hand, SetupError> {
    text.parse().map_err(|error| SetupError::Options(wording::bad_hand(prefs, &error)))
}
