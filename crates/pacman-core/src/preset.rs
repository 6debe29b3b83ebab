//! **Stability:** a preset's settings must never change, as high scores are compared under them.

use core::fmt;

use serde::{Deserialize, Serialize};

use crate::config::Config;

/// A named set of rules.
///
/// ```
/// use pacman_core::{Config, Preset};
///
/// assert_eq!(Preset::Normal.config(), Config::default());
/// assert!(Preset::Endless.config().is_endless());
/// assert_eq!(Preset::of(&Preset::Hard.config().with_first_level(3)), Some(Preset::Hard));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    /// Touches cost less, and frights are long.
    Easy,
    /// The default rules.
    #[default]
    Normal,
    /// Three touches end the game, the red ghost starts outside, and ghosts are two levels harder.
    Hard,
    /// The mazes come round again, harder each time, until health runs out.
    Endless,
}

impl Preset {
    /// The presets, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard, Self::Endless];

    /// The preset's rules on the built-in mazes.
    pub fn config(self) -> Config {
        self.applied_to(Config::default())
    }

    /// The preset's rules on the mazes of `config`, from its first level.
    pub fn applied_to(self, config: Config) -> Config {
        let usual = config.with_usual_rules();
        match self {
            Self::Easy => usual.with_damage(15).with_fright(72).with_cage(80),
            Self::Normal => usual,
            Self::Hard => usual.with_red_outside(true).with_damage(34).with_harder(2),
            // A million ticks are some 35 hours at the usual speed.
            Self::Endless => usual
                .with_red_outside(true)
                .with_endless(true)
                .with_harder(1)
                .with_max_ticks(1_000_000),
        }
    }

    /// The preset whose rules `config` has, on whatever mazes and from whatever level.
    pub fn of(config: &Config) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.applied_to(config.clone()) == *config)
    }

    /// `easy`, `normal`, `hard` or `endless`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Endless => "endless",
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
