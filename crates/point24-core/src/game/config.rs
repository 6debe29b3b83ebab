//! The setup of a race.

use serde::{Deserialize, Serialize};

use crate::{difficulty::Grade, hand::Hand, rules::Rules};

/// Which hands are dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Deals {
    /// Any hand, solvable or not.
    #[default]
    Any,
    /// Only hands that have a solution.
    Solvable,
    /// Only solvable hands of this grade.
    Graded(Grade),
    /// This hand, for one round.
    Fixed(Hand),
}

/// The setup of a race. By default one player makes 24 from any four cards, ten times.
///
/// ```
/// use point24_core::{Config, Deals, Grade};
///
/// let config = Config::default().with_players(2).with_deals(Deals::Graded(Grade::Easy));
/// assert_eq!((config.rounds(), config.target()), (10, 24));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    players: usize,
    rounds: u32,
    target: i64,
    deals: Deals,
    tries: u32,
    #[serde(skip_serializing_if = "is_classic")]
    rules: Rules,
    #[serde(skip_serializing_if = "is_a_king")]
    max_card: u8,
    /// Whether a solution with a leading minus refutes `impossible`. It matters only for a negative
    /// target, and is false in a record from before 1.2, which so replays as it was played.
    #[serde(skip_serializing_if = "core::ops::Not::not")]
    pub(super) leading_minus: bool,
}

fn is_classic(rules: &Rules) -> bool {
    *rules == Rules::Classic
}

fn is_a_king(card: &u8) -> bool {
    *card == Config::MAX_CARD
}

impl Default for Config {
    fn default() -> Self {
        Self {
            players: 1,
            rounds: 10,
            target: 24,
            deals: Deals::Any,
            tries: 1000,
            rules: Rules::Classic,
            max_card: Self::MAX_CARD,
            leading_minus: false,
        }
    }
}

impl Config {
    /// The most players in a race.
    pub const MAX_PLAYERS: usize = 100;
    /// The most rounds in a game.
    pub const MAX_ROUNDS: u32 = 10_000;

    /// The highest card of the deck: the king.
    pub const MAX_CARD: u8 = 13;
    /// The most hands that [`deal`](Self::deal) gives.
    pub const MAX_DEALT: usize = 2000;

    /// The game as schools play it: easy hands, from a deck of ace to ten.
    pub fn school() -> Self {
        Self::default().with_max_card(10).with_deals(Deals::Graded(Grade::Easy))
    }

    /// How many players race.
    pub fn players(&self) -> usize {
        self.players
    }

    /// How many rounds are played: one if the hand is [fixed](Deals::Fixed).
    pub fn rounds(&self) -> u32 {
        if matches!(self.deals, Deals::Fixed(_)) { 1 } else { self.rounds }
    }

    /// What an answer may do with the numbers. Countdown also deals in its own way: six of the
    /// tiles 25, 50, 75, 100 and twice 1 to 10, and a target from 101 to 999.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The highest card that is left in the deck. It has no bearing on Countdown's tiles.
    pub fn max_card(&self) -> u8 {
        self.max_card
    }

    /// The number to be made. In Countdown it counts only for a [fixed](Deals::Fixed) hand.
    pub fn target(&self) -> i64 {
        self.target
    }

    /// Which hands are dealt.
    pub fn deals(&self) -> &Deals {
        &self.deals
    }

    /// After how many wrong answers and steps a player sits the round out. The default of 1,000 only sees
    /// to it that a game ends.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// Sets [`players`](Self::players).
    pub fn with_players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// Sets [`rounds`](Self::rounds).
    pub fn with_rounds(self, rounds: u32) -> Self {
        Self { rounds, ..self }
    }

    /// Sets [`target`](Self::target).
    pub fn with_target(self, target: i64) -> Self {
        Self { target, leading_minus: target < 0, ..self }
    }

    /// Sets [`deals`](Self::deals).
    pub fn with_deals(self, deals: Deals) -> Self {
        Self { deals, ..self }
    }

    /// Sets [`tries`](Self::tries).
    pub fn with_tries(self, tries: u32) -> Self {
        Self { tries, ..self }
    }

    /// Sets [`rules`](Self::rules).
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Sets [`max_card`](Self::max_card).
    pub fn with_max_card(self, max_card: u8) -> Self {
        Self { max_card, ..self }
    }

    /// Whether a game can be played from this, whatever its seed.
    pub fn validate(&self) -> Result<(), ConfigError> {
        self.check_limits()?;
        self.first_deal(&mut common::Seed::new(0).chance()).map(drop)
    }

    pub(super) fn check_limits(&self) -> Result<(), ConfigError> {
        if !(1..=Self::MAX_PLAYERS).contains(&self.players) {
            Err(ConfigError::Players(self.players))
        } else if !(1..=Self::MAX_ROUNDS).contains(&self.rounds) {
            Err(ConfigError::Rounds(self.rounds))
        } else if self.tries == 0 {
            Err(ConfigError::NoTries)
        } else if !(1..=Self::MAX_CARD).contains(&self.max_card) {
            Err(ConfigError::MaxCard(self.max_card))
        } else {
            Ok(())
        }
    }
}

/// Why a [`Config`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// There are this many players: none, or more than [`Config::MAX_PLAYERS`].
    #[error("24 points is for 1 to {most} players, not {0}", most = Config::MAX_PLAYERS)]
    Players(usize),
    /// There are this many rounds: none, or more than [`Config::MAX_ROUNDS`].
    #[error("a game has 1 to {most} rounds, not {0}", most = Config::MAX_ROUNDS)]
    Rounds(u32),
    /// A player would have no try.
    #[error("a player needs at least one try")]
    NoTries,
    /// The deck holds no hand of the kind asked for.
    #[error("no hand of that kind makes {target}")]
    NoSuchHand {
        /// The number to be made.
        target: i64,
    },
    /// The highest card would be this, which is no card.
    #[error("the highest card is from 1 to {most}, not {0}", most = Config::MAX_CARD)]
    MaxCard(u8),
    /// More different hands were asked for than there are, or than [`Config::MAX_DEALT`].
    #[error("at most {most} different hands of that kind can be dealt")]
    TooFewHands {
        /// How many can be had.
        most: usize,
    },
}
