//! The flags that several commands share.

use std::{num::NonZeroUsize, path::PathBuf, time::Duration};

use board_core::chess::Rating;
use clap::{
    Args,
    builder::{PathBufValueParser, TypedValueParser},
};
use common::Level;
use ui::setup::{BotKind, Effort};

use crate::{failure::Result, storage::input};

pub fn real_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match input::is_stdin(&path) {
        true => Err("this needs a file, as standard input and output are in use"),
        false => Ok(path),
    })
}

#[derive(Args, Debug)]
#[group(skip)]
pub struct SeatArgs {
    /// A number of people, or the seats in order
    #[arg(long, value_name = "N|SEAT,...")]
    pub players: Option<String>,
    /// How well the computer plays, from 1 to 8
    #[arg(long, value_name = "1..8")]
    pub level: Option<Level>,
    /// The computer's rating, in place of a level
    #[arg(long, value_name = "600..2350", conflicts_with = "level")]
    pub elo: Option<Rating>,
    /// How long an outside program may take to answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// How long an outside engine thinks
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub movetime: u32,
}

impl SeatArgs {
    /// The bot that `--level` or `--elo` asks for.
    pub fn strength(&self) -> Option<BotKind> {
        let at_level = self.level.map(|level| BotKind::Search(Effort::Level(level)));
        at_level.or(self.elo.map(BotKind::Rated))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("a number of seconds above 0, up to a million")
}

pub fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 1024);
    threads.ok_or("a whole number from 1 to 1024")
}

#[derive(clap::Args)]
#[group(skip)]
pub struct ClockArg {
    /// Each player's minutes, plus seconds a move (5+3) or byo-yomi (10+5x30)
    #[arg(long, value_name = "TIME")]
    pub clock: Option<common::TimeControl>,
}

#[derive(Args)]
#[group(skip)]
pub struct NoFlags {}
