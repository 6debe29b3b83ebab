use serde::{Deserialize, Serialize};

use crate::{ConfigError, Hands, Rules};

const MAX_DEALS: usize = 1000;

/// The rules and the setup. The default is one deal for four, as played in Taiwan.
///
/// ```
/// use sevens_core::{Config, Rules};
///
/// let config = Config::default().with_rules(Rules::FanTan).with_players(5).with_deals(3);
/// assert_eq!(config.players(), 5);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    rules: Rules,
    players: usize,
    deals: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    hands: Option<Hands>,
}

impl Default for Config {
    fn default() -> Self {
        Self { rules: Rules::Taiwan, players: 4, deals: 1, hands: None }
    }
}

impl Config {
    /// The same, under these rules.
    #[must_use]
    pub const fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// The same, for a number of players that [the rules seat](Rules::players).
    #[must_use]
    pub const fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// The same, as a match of 1 to 1000 deals. The lowest total wins.
    #[must_use]
    pub const fn with_deals(self, deals: usize) -> Self {
        Self { deals, ..self }
    }

    /// The same, with these hands in the first deal and a player for each. Later deals are shuffled.
    #[must_use]
    pub const fn with_hands(self, hands: Hands) -> Self {
        Self { players: hands.seats(), hands: Some(hands), ..self }
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// How many play.
    pub const fn players(&self) -> usize {
        self.players
    }

    /// How many deals the match has.
    pub const fn deals(&self) -> usize {
        self.deals
    }

    /// The hands of the first deal, unless it is shuffled.
    pub const fn hands(&self) -> Option<&Hands> {
        self.hands.as_ref()
    }

    /// Whether a game can start from this config.
    #[inline]
    pub fn validate(&self) -> Result<(), ConfigError> {
        let players = self.players;
        let hands = self.hands.as_ref().map_or(players, Hands::seats);
        if !self.rules.players().contains(&players) {
            Err(ConfigError::Players(players))
        } else if hands != players {
            Err(ConfigError::HandsForPlayers { hands, players })
        } else if !(1..=MAX_DEALS).contains(&self.deals) {
            Err(ConfigError::Deals(self.deals))
        } else {
            Ok(())
        }
    }
}
