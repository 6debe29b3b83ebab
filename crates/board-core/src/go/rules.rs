//! The five rule sets, and what may be changed in them.

use core::{fmt, str::FromStr};

use common::Score;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A rule book.
///
/// | Rule set | Repetition | Suicide of a group | Count | Komi | To White for N handicap stones |
/// |---|---|---|---|---|---|
/// | Chinese | positional superko | no | area | 7.5 | N |
/// | Japanese | simple ko | no | territory and prisoners, nothing in seki | 6.5 | 0 |
/// | AGA | situational superko | no | area | 7.5 | N − 1 |
/// | New Zealand | situational superko | yes | area | 7 | 0 |
/// | Tromp-Taylor | positional superko | yes | area, with no stones removed | 7.5 | 0 |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// The rules of the Chinese Weiqi Association.
    #[default]
    Chinese,
    /// The rules of the Nihon Ki-in.
    Japanese,
    /// The rules of the American Go Association.
    Aga,
    /// The rules of the New Zealand Go Society.
    NewZealand,
    /// The logical rules of John Tromp and Bill Taylor.
    TrompTaylor,
}

impl RuleSet {
    /// Every rule set.
    pub const ALL: &[Self] =
        &[Self::Chinese, Self::Japanese, Self::Aga, Self::NewZealand, Self::TrompTaylor];

    /// The name in options and records, such as `new-zealand`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Chinese => "chinese",
            Self::Japanese => "japanese",
            Self::Aga => "aga",
            Self::NewZealand => "new-zealand",
            Self::TrompTaylor => "tromp-taylor",
        }
    }

    /// Whether a group may take its own last liberty. A single stone never may.
    #[inline]
    pub const fn allows_suicide(self) -> bool {
        matches!(self, Self::NewZealand | Self::TrompTaylor)
    }

    /// Whether territory and prisoners are counted, rather than territory and stones.
    pub const fn counts_prisoners(self) -> bool {
        matches!(self, Self::Japanese)
    }

    /// Whether dead stones are taken off by agreement before the count.
    pub const fn removes_dead_stones(self) -> bool {
        !matches!(self, Self::TrompTaylor)
    }

    /// The points that White gets for Black's handicap stones.
    pub const fn compensation(self, handicap: usize) -> usize {
        match self {
            Self::Chinese => handicap,
            Self::Aga => handicap.saturating_sub(1),
            Self::Japanese | Self::NewZealand | Self::TrompTaylor => 0,
        }
    }
}

/// Which repetitions are barred.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KoRule {
    /// A ko may not be retaken at once. A longer cycle ends the game with no result.
    Simple,
    /// No move may bring back an earlier position.
    Positional,
    /// No move may bring back an earlier position with the same player to move.
    Situational,
}

impl KoRule {
    /// Every ko rule.
    pub const ALL: &[Self] = &[Self::Simple, Self::Positional, Self::Situational];

    /// The name in options and records, such as `simple`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Positional => "positional",
            Self::Situational => "situational",
        }
    }
}

/// How closely the rule books are followed. A game keeps the revision that it began under, so that
/// its record replays the same in any release. In JSON it is a number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(into = "u8", try_from = "u8")]
#[non_exhaustive]
pub enum Revision {
    /// Release 1.0. Under every rule set, play resumes as if it had not stopped.
    First = 1,
    /// The Japanese and AGA rules' own texts on resuming, on disputes and on the count.
    #[default]
    Second,
}

impl From<Revision> for u8 {
    fn from(revision: Revision) -> Self {
        revision as Self
    }
}

impl TryFrom<u8> for Revision {
    type Error = ParseRuleError;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        match number {
            1 => Ok(Self::First),
            2 => Ok(Self::Second),
            _ => Err(ParseRuleError { expected: "revision 1 or 2 of the rules" }),
        }
    }
}

/// The text names no rule set or no ko rule, or is no komi.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseRuleError {
    expected: &'static str,
}

macro_rules! text_is_name {
    ($type:ty, $expected:literal) => {
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(self.name())
            }
        }

        impl FromStr for $type {
            type Err = ParseRuleError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let known = Self::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(text));
                known.copied().ok_or(ParseRuleError { expected: $expected })
            }
        }

        common::serde_as_text!($type);
    };
}

text_is_name!(RuleSet, "chinese, japanese, aga, new-zealand or tromp-taylor");
text_is_name!(KoRule, "simple, positional or situational");

/// The points that White gets for moving second: a multiple of 0.5 from −1000 to 1000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Komi {
    halves: i16,
}

const NO_KOMI: ParseRuleError = ParseRuleError { expected: "a multiple of 0.5 from -1000 to 1000" };

impl Komi {
    /// A komi of so many points, if that can be a komi.
    pub fn new(points: f64) -> Option<Self> {
        let halves = (points * 2.0) as i16;
        (f64::from(halves) == points * 2.0 && halves.unsigned_abs() <= 2000)
            .then_some(Self { halves })
    }

    /// The komi as a score.
    pub const fn score(self) -> Score {
        Score::from_halves(self.halves as i64)
    }
}

impl fmt::Display for Komi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.score().fmt(f)
    }
}

impl FromStr for Komi {
    type Err = ParseRuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(NO_KOMI)
    }
}

impl Serialize for Komi {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.score().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Komi {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(f64::deserialize(deserializer)?).ok_or_else(|| de::Error::custom(NO_KOMI))
    }
}

/// The rules of one game: a rule set, with its own ko rule and komi or with others.
///
/// ```
/// use board_core::go::{KoRule, RuleSet, Rules};
///
/// let rules = Rules::new(RuleSet::Japanese).with_komi("0.5".parse()?);
/// assert_eq!(rules.ko(), KoRule::Simple);
/// # Ok::<(), board_core::go::ParseRuleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    set: RuleSet,
    ko: KoRule,
    komi: Komi,
    revision: Revision,
}

impl Rules {
    /// The rules as `set` has them.
    pub const fn new(set: RuleSet) -> Self {
        let (ko, halves) = match set {
            RuleSet::Chinese | RuleSet::TrompTaylor => (KoRule::Positional, 15),
            RuleSet::Japanese => (KoRule::Simple, 13),
            RuleSet::Aga => (KoRule::Situational, 15),
            RuleSet::NewZealand => (KoRule::Situational, 14),
        };
        Self { set, ko, komi: Komi { halves }, revision: Revision::Second }
    }

    /// The same rules with another ko rule.
    #[must_use]
    pub const fn with_ko(self, ko: KoRule) -> Self {
        Self { ko, ..self }
    }

    /// The same rules with another komi.
    #[must_use]
    pub const fn with_komi(self, komi: Komi) -> Self {
        Self { komi, ..self }
    }

    /// The same rules as another revision has them.
    #[must_use]
    pub const fn with_revision(self, revision: Revision) -> Self {
        Self { revision, ..self }
    }

    /// The revision in force.
    pub const fn revision(self) -> Revision {
        self.revision
    }

    /// The rule set.
    #[inline]
    pub const fn set(self) -> RuleSet {
        self.set
    }

    /// The ko rule in force.
    #[inline]
    pub const fn ko(self) -> KoRule {
        self.ko
    }

    /// The komi in force.
    pub const fn komi(self) -> Komi {
        self.komi
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(RuleSet::default())
    }
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Self::new(set)
    }
}
