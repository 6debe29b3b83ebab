//! The command line that every game has.

use std::{num::NonZeroUsize, path::PathBuf, time::Duration};

use clap::{
    Args, Id, Subcommand,
    builder::{PathBufValueParser, TypedValueParser},
};
use common::{Level, Seed};

use crate::files;

/// A game's command line: its `Options` for the rules, its own `Tool`s, and its `Flags` for how a
/// game is shown, which unlike options also go with `--resume` and `replay`.
#[derive(Args, Debug)]
#[group(skip)]
pub struct Invocation<Options: Args, Tool: Subcommand = NoTools, Flags: Args = NoFlags> {
    #[command(subcommand)]
    pub(crate) command: Option<Command<Options, Tool, Flags>>,
    #[command(flatten)]
    pub(crate) play: PlayArgs<Options, Flags>,
}

/// For a game with no tools.
#[derive(Subcommand, Debug)]
pub enum NoTools {}

/// For a game with no flags.
#[derive(Args, Debug)]
#[group(skip)]
pub struct NoFlags {}

#[derive(Subcommand, Debug)]
pub(crate) enum Command<Options: Args, Tool: Subcommand, Flags: Args> {
    /// Play (the default)
    #[command(after_help = PLAY_EXAMPLES)]
    Play(PlayArgs<Options, Flags>),
    /// Show a saved game move by move
    #[command(after_help = "Example:\n  replay game.jsonl")]
    Replay(ReplayArgs<Flags>),
    /// Play many games between bots
    #[command(after_help = SIMULATE_EXAMPLES)]
    Simulate(SimulateArgs<Options>),
    /// Add up the JSON summaries of several runs
    #[command(after_help = "Example:\n  merge first-half.json second-half.json --json")]
    Merge(MergeArgs),
    #[command(flatten)]
    Tool(Tool),
}

const PLAY_EXAMPLES: &str = "\
Examples:
  play --seed 7 --save game.jsonl
  play --resume game.jsonl";

const SIMULATE_EXAMPLES: &str = "\
Examples:
  simulate --games 1000 --seed 7 --rotate
  simulate --games 500 --first-game 500 --seed 7 --json > second-half.json";

#[derive(Args, Debug)]
#[group(skip)]
pub(crate) struct PlayArgs<Options: Args, Flags: Args> {
    /// Fix the game [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub seats: SeatArgs,
    /// Write the game to FILE as it is played
    #[arg(long, value_name = "FILE", value_parser = real_file())]
    pub save: Option<PathBuf>,
    /// Go on with the game in FILE, or with the last unfinished one
    #[arg(long, value_name = "FILE", conflicts_with_all = fixed_by_a_record::<Options>())]
    #[arg(value_parser = real_file())]
    pub resume: Option<Option<PathBuf>>,
    /// Let a save replace a file that exists
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    pub flags: Flags,
}

fn real_file() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match files::is_stdin(&path) {
        true => Err("this needs a file, as standard input and output are in use"),
        false => Ok(path),
    })
}

fn fixed_by_a_record<Options: Args>() -> Vec<Id> {
    let options = Options::augment_args(clap::Command::new("options"));
    let ids = options.get_arguments().map(|option| option.get_id().clone());
    ids.chain(["seed".into(), "save".into()]).collect()
}

#[derive(Args, Debug)]
#[group(skip)]
pub(crate) struct SeatArgs {
    /// A number of people, or the seats in order: a name, bot, exec:COMMAND, or where the game
    /// has them bot:random, bot:greedy, bot:search[:NODES], uci:COMMAND and gtp:COMMAND
    #[arg(long, value_name = "N|SEAT,...")]
    #[allow(rustdoc::broken_intra_doc_links)]
    pub players: Option<String>,
    /// How well bot:search plays, from 1 to 8
    #[arg(long, value_name = "1..8")]
    pub level: Option<Level>,
    /// How long an outside program may take to answer
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// How long a chess or Go engine thinks
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    pub movetime: u32,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= 1e6);
    seconds.map(Duration::from_secs_f64).ok_or("a number of seconds above 0, up to a million")
}

#[derive(Args, Debug)]
#[group(skip)]
pub(crate) struct ReplayArgs<Flags: Args> {
    /// The record, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub flags: Flags,
}

#[derive(Args, Debug)]
#[group(skip)]
pub(crate) struct SimulateArgs<Options: Args> {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000)]
    pub games: u64,
    /// Fix the run [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub seats: SeatArgs,
    /// Shift the players one seat each game
    #[arg(long)]
    pub rotate: bool,
    /// How many threads to use; it changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = threads)]
    pub threads: Option<NonZeroUsize>,
    /// Start at game K of the run, to play one shard of it
    #[arg(long, value_name = "K", default_value_t = 0)]
    pub first_game: u64,
    /// Write a row for each game to FILE
    #[arg(long, value_name = "FILE", value_parser = real_file())]
    pub csv: Option<PathBuf>,
    /// Write each game's record into DIR
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    /// Let --csv and --records replace files that exist
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub options: Options,
}

fn threads(text: &str) -> Result<NonZeroUsize, &'static str> {
    let threads = text.parse().ok().filter(|threads: &NonZeroUsize| threads.get() <= 1024);
    threads.ok_or("a whole number from 1 to 1024")
}

#[derive(Args, Debug)]
#[group(skip)]
pub(crate) struct MergeArgs {
    /// Summaries from `simulate --json`, one or more in each file; - for standard input
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}
