//! Pac-Man's part of the command line.

use std::{env, path::PathBuf};

use clap::value_parser;
use cli::{Result, out};
use pacman_core::Config;

use crate::maze;

/// `pacman` would shadow Arch Linux's package manager.
pub const COMMAND: &str = "pacman-game";

/// The most ticks a second.
pub const TOP_SPEED: u32 = 120;

#[derive(clap::Args)]
pub struct Options {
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

impl Options {
    pub fn config(&self) -> Result<Config> {
        let usual = Config::default();
        let config = (usual.clone())
            .with_damage(self.damage.unwrap_or(usual.damage()))
            .with_heal(self.heal.unwrap_or(usual.heal()))
            .with_fright(self.fright.unwrap_or(usual.fright()))
            .with_cage(self.cage.unwrap_or(usual.cage()))
            .with_max_ticks(self.max_ticks.unwrap_or(usual.max_ticks()));
        let mazes: Vec<_> = self.maze.iter().map(|path| maze::read(path)).collect::<Result<_>>()?;
        Ok(if mazes.is_empty() { config } else { config.with_mazes(mazes) })
    }
}

#[derive(clap::Args)]
pub struct Flags {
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

impl Flags {
    pub fn is_real_time(&self) -> bool {
        !self.lines && out::is_interactive() && env::var_os("TERM").is_none_or(|it| it != "dumb")
    }
}
