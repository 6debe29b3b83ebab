use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::go::{KoRule, Komi, MoveError, Position, Revision, RuleSet, Rules, Size, Step};

/// The board, the rules and the starting position of a [`GoGame`](super::GoGame).
///
/// The default is an even game on 19×19 under Chinese rules.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    size: Size,
    rules: RuleSet,
    #[serde(skip_serializing_if = "Option::is_none")]
    ko: Option<KoRule>,
    #[serde(skip_serializing_if = "Option::is_none")]
    komi: Option<Komi>,
    handicap: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    start: Vec<Step>,
    max_actions: u32,
    #[serde(skip_serializing_if = "Clone::clone")]
    marking: bool,
    #[serde(default = "first_revision")]
    revision: Revision,
}

/// The records of release 1.0 name no revision.
fn first_revision() -> Revision {
    Revision::First
}

/// Why a [`Config`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConfigError {
    /// The board has no fixed places for so many stones. See [`Size::max_handicap`].
    #[error("a {size} board has no place for a handicap of {stones}")]
    Handicap {
        /// The handicap asked for.
        stones: usize,
        /// The board.
        size: Size,
    },
    /// A step of the starting position cannot be taken.
    #[error("the starting position fails at `{step}`: {fault}")]
    Start {
        /// The step.
        step: Step,
        /// What is wrong with it.
        fault: MoveError,
    },
    /// The starting position has more than [`Config::MAX_START`] steps.
    #[error("the starting position has more than {} steps", Config::MAX_START)]
    StartTooLong,
    /// The action limit is 0.
    #[error("the action limit must be at least 1")]
    NoActions,
}

impl Config {
    /// The most steps that a starting position may have.
    pub const MAX_START: usize = 10_000;

    /// The board's columns and rows.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The same game on another board.
    #[must_use]
    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The rule set, the ko rule and the komi.
    pub fn rules(&self) -> Rules {
        let book = Rules::new(self.rules).with_revision(self.revision);
        book.with_ko(self.ko.unwrap_or(book.ko())).with_komi(self.komi.unwrap_or(book.komi()))
    }

    /// The same game under other rules.
    #[must_use]
    pub fn with_rules(self, rules: impl Into<Rules>) -> Self {
        let rules = rules.into();
        let book = Rules::new(rules.set());
        let ko = Some(rules.ko()).filter(|&ko| ko != book.ko());
        let komi = Some(rules.komi()).filter(|&komi| komi != book.komi());
        Self { rules: rules.set(), ko, komi, revision: rules.revision(), ..self }
    }

    /// The number of Black's handicap stones.
    pub const fn handicap(&self) -> usize {
        self.handicap
    }

    /// The same game with a handicap on the [usual points](Size::handicap_points), or with none
    /// for 0. The komi stays as it is.
    #[must_use]
    pub fn with_handicap(self, handicap: usize) -> Self {
        Self { handicap, ..self }
    }

    /// The steps that lead to the starting position. If there are any, they include the
    /// handicap stones.
    pub fn start(&self) -> &[Step] {
        &self.start
    }

    /// A game that goes on from `position`, on its board and with its rules and handicap.
    #[must_use]
    pub fn with_start(self, position: &Position) -> Self {
        Self { start: position.steps().to_vec(), ..self }
            .with_size(position.board().size())
            .with_rules(position.rules())
            .with_handicap(position.handicap())
    }

    /// After how many actions the game ends with no result: 20,000 by default.
    pub const fn max_actions(&self) -> u32 {
        self.max_actions
    }

    /// The same game with another limit on its length.
    #[must_use]
    pub fn with_max_actions(self, max_actions: u32) -> Self {
        Self { max_actions, ..self }
    }

    /// Whether the players mark dead stones after two passes. If not, the board is counted as it
    /// stands, as it always is under Tromp-Taylor rules.
    pub const fn has_marking(&self) -> bool {
        self.marking && self.rules.removes_dead_stones()
    }

    /// The same game with or without the [marking](Self::has_marking) of dead stones.
    #[must_use]
    pub fn with_marking(self, marking: bool) -> Self {
        Self { marking, ..self }
    }

    /// Whether a game can start from this config.
    pub fn validate(&self) -> Result<(), ConfigError> {
        self.position().map(drop)
    }

    pub(super) fn position(&self) -> Result<Position, ConfigError> {
        let (stones, size) = (self.handicap, self.size);
        let no_place = ConfigError::Handicap { stones, size };
        let mut position = Position::new(size, self.rules());
        if self.max_actions == 0 {
            return Err(ConfigError::NoActions);
        } else if self.start.len() > Self::MAX_START {
            return Err(ConfigError::StartTooLong);
        } else if stones >= size.area() {
            return Err(no_place);
        } else if self.start.is_empty() && stones > 0 {
            let placed = size.handicap_points(stones).map(|at| position.place_handicap(&at));
            placed.and_then(Result::ok).ok_or(no_place)?;
        }
        for &step in &self.start {
            position.force(step).map_err(|fault| ConfigError::Start { step, fault })?;
        }
        position.set_handicap(stones);
        Ok(position)
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            size: Size::default(),
            rules: RuleSet::default(),
            ko: None,
            komi: None,
            handicap: 0,
            start: Vec::new(),
            max_actions: 20_000,
            marking: true,
            revision: Revision::default(),
        }
    }
}
