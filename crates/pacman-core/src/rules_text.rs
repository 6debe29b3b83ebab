//! A game's rules as one line of text.

use alloc::{format, string::String, vec::Vec};

use common::text::checksum;

use crate::{Config, Preset};

impl Config {
    /// The rules as text: the preset, and the settings that differ from it or from the default. Stored
    /// high scores are grouped by this text, so its form must never change between releases.
    ///
    /// ```
    /// use pacman_core::Config;
    ///
    /// assert_eq!(Config::default().rules_text(), "");
    /// assert_eq!(Config::default().with_damage(1).rules_text(), "damage=1");
    /// ```
    pub fn rules_text(&self) -> String {
        let describe = |config: &Config| {
            let mazes: String = config.mazes().iter().map(|maze| format!("{maze}\n\n")).collect();
            [
                format!("maze={:08x}", checksum(&mazes) >> 32),
                format!("damage={}", config.damage()),
                format!("heal={}", config.heal()),
                format!("fright={}", config.fright()),
                format!("cage={}", config.cage()),
                format!("max-ticks={}", config.max_ticks()),
                format!("first-level={}", config.first_level()),
                format!("harder={}", config.harder()),
                format!("red-outside={}", config.red_outside()),
                format!("lasting-fright={}", config.lasting_fright()),
                format!("endless={}", config.is_endless()),
            ]
        };
        let preset = Preset::of(self).filter(|&preset| preset != Preset::Normal);
        let usual = describe(&preset.unwrap_or_default().config());
        let unusual = describe(self).into_iter().filter(|setting| !usual.contains(setting));
        preset
            .map(|preset| format!("preset={preset}"))
            .into_iter()
            .chain(unusual)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
