use common::{Game, Level, Seed};
use serde::Deserialize;
use sevens_core::{
    Config, ConfigError, GreedyBot, Hands, HandsError, Rules, SearchBot, SevensGame,
};

use crate::{
    say,
    setup::{Bots, GameSetup, Setup, SetupError, bots},
    text::{Prefs, style},
};

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub rules: Rules,
    pub deals: Option<usize>,
    /// The hands of the first deal.
    pub deal: Option<String>,
    pub seats: Option<usize>,
}

impl GameSetup for SevensGame {
    type Options = Options;

    const BOTS: Bots<Self> = Bots {
        greedy: Some(bots::greedy::<Self, GreedyBot>),
        search: Some(|effort| effort.entrant(SearchBot::with_nodes, SearchBot::at_level)),
        usual_level: Level::new(6),
        mcts: Some(bots::mcts),
        ..Bots::RANDOM
    };

    fn is_set_position(config: &Self::Config) -> bool {
        config.hands().is_some()
    }

    /// If too few players are named, bots take the remaining seats.
    fn setup(
        prefs: &Prefs,
        options: Options,
        given: Option<usize>,
        _: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        let rules = options.rules;
        let mut config = Config::default().with_rules(rules).with_deals(options.deals.unwrap_or(1));
        if let Some(players) = given.filter(|given| given >= rules.players().start()) {
            config = config.with_players(players);
        }
        if let Some(hands) = &options.deal {
            config =
                config.with_hands(hands.parse::<Hands>().map_err(|error| bad_hands(prefs, error))?);
        }
        if let Some(players) = options.seats {
            config = config.with_players(players);
        }
        SevensGame::new(&config, Seed::default()).map_err(|error| bad_config(prefs, error))?;
        Ok(Setup::new(config))
    }
}

fn bad_hands(prefs: &Prefs, error: HandsError) -> SetupError {
    SetupError::Options(match error {
        HandsError::NotACard(word) => {
            say!(prefs, "sevens-deal-not-a-card", word = style::clean(&word))
        }
        HandsError::Count(hands) => say!(prefs, "sevens-deal-count", hands),
        HandsError::Twice(card) => say!(prefs, "sevens-deal-twice", card),
        HandsError::Missing(cards) => say!(prefs, "sevens-deal-missing", cards),
        HandsError::Uneven { seat, cards } => {
            say!(prefs, "sevens-deal-uneven", hand = seat.index() + 1, cards)
        }
        _ => error.to_string(),
    })
}

fn bad_config(prefs: &Prefs, error: ConfigError) -> SetupError {
    SetupError::Options(match error {
        ConfigError::Players(players) => say!(prefs, "sevens-players", players),
        ConfigError::Deals(deals) => say!(prefs, "sevens-deals", deals),
        ConfigError::HandsForPlayers { hands, players } => {
            say!(prefs, "sevens-deal-seats", hands, players)
        }
        _ => error.to_string(),
    })
}
