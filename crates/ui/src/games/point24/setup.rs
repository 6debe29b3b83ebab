use std::str::FromStr;

use common::{Game, Level, Seed};
use point24_core::{
    Config, ConfigError, Deals, Grade, Hand, HandError, Point24Game, Rules, SearchBot,
};
use serde::Deserialize;

use super::wording;
use crate::{
    say,
    setup::{Bots, GameSetup, Setup, SetupError},
    text::Prefs,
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
    pub rules: Rules,
    pub max_card: Option<u8>,
    /// Starts from [`Config::school`].
    pub school: bool,
}

impl Options {
    /// The config for one player, or why the options do not go together.
    pub fn config(&self, prefs: &Prefs) -> Result<Config, SetupError> {
        if self.rules == Rules::Countdown && self.cards.is_none() {
            if self.school || self.max_card.is_some() {
                return Err(SetupError::Options(say!(prefs, "point24-countdown-tiles")));
            } else if self.target.is_some() {
                return Err(SetupError::Options(say!(prefs, "point24-countdown-target")));
            }
        }
        let usual = if self.school { Config::school() } else { Config::default() };
        let deals = match (&self.cards, self.difficulty) {
            (Some(cards), _) => Deals::Fixed(numbers::<Hand>(prefs, cards)?),
            (None, Some(grade)) => Deals::Graded(grade),
            (None, None) if self.solvable && !self.school => Deals::Solvable,
            (None, None) => usual.deals().clone(),
        };
        Ok((usual.clone())
            .with_rounds(self.rounds.unwrap_or(usual.rounds()))
            .with_target(self.target.unwrap_or(usual.target()))
            .with_max_card(self.max_card.unwrap_or(usual.max_card()))
            .with_rules(self.rules)
            .with_deals(deals))
    }
}

impl GameSetup for Point24Game {
    type Options = Options;

    const BOTS: Bots<Self> = Bots {
        has_random: false,
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        usual_level: Level::new(4),
        ..Bots::RANDOM
    };

    fn setup(
        prefs: &Prefs,
        options: Options,
        seats: Option<usize>,
        seed: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        let config = options.config(prefs)?.with_players(seats.unwrap_or(1));
        Point24Game::new(&config, seed).map_err(|error| refusal(prefs, &error))?;
        Ok(Setup::new(config))
    }
}

fn refusal(prefs: &Prefs, error: &ConfigError) -> SetupError {
    SetupError::Options(match error {
        ConfigError::Players(_) => say!(prefs, "point24-players", most = Config::MAX_PLAYERS),
        ConfigError::Rounds(_) => say!(prefs, "point24-rounds", most = Config::MAX_ROUNDS),
        ConfigError::MaxCard(_) => say!(prefs, "point24-max-card", most = Config::MAX_CARD),
        ConfigError::NoSuchHand { target } => say!(prefs, "point24-no-such-hand", target),
        other => other.to_string(),
    })
}

/// Reads the [`Hand`] or the [`Numbers`](point24_core::Numbers) that an option gives.
pub fn numbers<T: FromStr<Err = HandError>>(prefs: &Prefs, text: &str) -> Result<T, SetupError> {
    text.parse().map_err(|error| SetupError::Options(wording::bad_hand(prefs, &error)))
}
