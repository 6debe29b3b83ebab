//! From the command line to a config.

use cli::{Failure, Result, say, style};
use common::{Game, Seed};
use sevens_core::{Config, ConfigError, Hands, HandsError, Rules, SevensGame};

#[derive(clap::Args)]
pub struct Options {
    /// What a player who cannot play does
    #[arg(long, default_value = "taiwan", ignore_case = true)]
    rules: RuleSet,
    /// Play a match of so many deals, won by the lowest total
    #[arg(long, value_name = "N", default_value_t = 1)]
    deals: usize,
    /// The hands of the first deal, by seat: "S1 S2 .../H1 H2 .../.../..."
    #[arg(long, value_name = "HANDS")]
    deal: Option<String>,
    /// How many play Fan Tan, bots included: 3 to 8 [default: as --players, or 4]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RuleSet {
    /// Covers a card, which counts against them; four players
    Taiwan,
    /// Passes, and the first empty hand wins; three to eight players
    #[value(alias = "fantan")]
    FanTan,
}

impl Options {
    /// `given` is how many seats `--players` filled. Bots make up a table that it leaves short.
    pub fn config(&self, given: Option<usize>) -> Result<Config> {
        let rules = match self.rules {
            RuleSet::Taiwan => Rules::Taiwan,
            RuleSet::FanTan => Rules::FanTan,
        };
        let mut config = Config::default().with_rules(rules).with_deals(self.deals);
        if let Some(players) = given.filter(|given| given >= rules.players().start()) {
            config = config.with_players(players);
        }
        if let Some(hands) = &self.deal {
            config = config.with_hands(hands.parse::<Hands>().map_err(bad_hands)?);
        }
        if let Some(players) = self.seats {
            config = config.with_players(players);
        }
        SevensGame::new(&config, Seed::default()).map_err(bad_config)?;
        Ok(config)
    }
}

fn bad_hands(error: HandsError) -> Failure {
    Failure::Usage(match error {
        HandsError::NotACard(word) => say!("sevens-deal-not-a-card", word = style::clean(&word)),
        HandsError::Count(hands) => say!("sevens-deal-count", hands = hands),
        HandsError::Twice(card) => say!("sevens-deal-twice", card = card),
        HandsError::Missing(cards) => say!("sevens-deal-missing", cards = cards),
        HandsError::Uneven { seat, cards } => {
            say!("sevens-deal-uneven", hand = seat.index() + 1, cards = cards)
        }
        _ => error.to_string(),
    })
}

fn bad_config(error: ConfigError) -> Failure {
    Failure::Usage(match error {
        ConfigError::Players(players) => say!("sevens-players", players = players),
        ConfigError::Deals(deals) => say!("sevens-deals", deals = deals),
        ConfigError::HandsForPlayers { hands, players } => {
            say!("sevens-deal-seats", hands = hands, players = players)
        }
        _ => error.to_string(),
    })
}
