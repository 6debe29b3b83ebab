//! Pac-Man's part of the command line.

use std::{env, path::PathBuf};

use clap::{
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use pacman_core::{PacmanGame, Preset};
use ui::{
    games::pacman::{real_time::state::TOP_SPEED, setup::Options},
    text::Prefs,
};

use super::maze;
use crate::{commands::GameFlags, failure::Result};

#[derive(clap::Args)]
pub struct Flags {
    /// The rules to start from; the defaults below are those of normal
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = preset())]
    preset: Preset,
    /// Start at this level, in its maze [default: 1]
    #[arg(long, value_name = "N")]
    first_level: Option<u32>,
    /// Play this maze alone, in place of the built-in ones; repeat it for more levels
    #[arg(long, value_name = "FILE")]
    maze: Vec<PathBuf>,
    /// The health that a ghost's touch costs [default: 25]
    #[arg(long, value_name = "0..100", value_parser = value_parser!(u8).range(..=100))]
    damage: Option<u8>,
    /// The health that fruit restores [default: 25]
    #[arg(long, value_name = "0..100", value_parser = value_parser!(u8).range(..=100))]
    heal: Option<u8>,
    /// How long a big pellet frightens the ghosts [default: 48]
    #[arg(long, value_name = "TICKS")]
    fright: Option<u32>,
    /// How long an eaten ghost stays caged [default: 32]
    #[arg(long, value_name = "TICKS")]
    cage: Option<u32>,
    /// Lose the game after this many ticks [default: 20000]
    #[arg(long, value_name = "TICKS", value_parser = value_parser!(u32).range(1..))]
    max_ticks: Option<u32>,
}

fn preset() -> impl TypedValueParser<Value = Preset> {
    let named =
        |name: String| Preset::ALL.iter().copied().find(|it| it.name().eq_ignore_ascii_case(&name));
    PossibleValuesParser::new(Preset::ALL.iter().map(|it| it.name()))
        .map(move |name| named(name).unwrap_or_default())
}

impl GameFlags for PacmanGame {
    type Flags = Flags;

    // `pacman` would shadow Arch Linux's package manager.
    const COMMAND: &'static str = "pacman-game";

    fn options(prefs: &Prefs, flags: &Flags) -> Result<Options> {
        let Flags { preset, first_level, damage, heal, fright, cage, max_ticks, .. } = *flags;
        let maze = flags.maze.iter().map(|path| maze::read(prefs, path)).collect::<Result<_>>()?;
        Ok(Options { maze, preset, first_level, damage, heal, fright, cage, max_ticks })
    }
}

#[derive(clap::Args)]
pub struct RealTimeFlags {
    /// Go line by line, even on a terminal
    #[arg(long)]
    lines: bool,
    /// Ticks a second in real time
    #[arg(long, value_name = "1..120", default_value_t = 8)]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(TOP_SPEED)))]
    pub speed: u32,
    /// Start with the bell off
    #[arg(long)]
    pub mute: bool,
}

impl RealTimeFlags {
    pub fn is_real_time(&self, prefs: &Prefs) -> bool {
        !self.lines && prefs.is_interactive() && env::var_os("TERM").is_none_or(|it| it != "dumb")
    }
}
