use std::path::Path;

use clap::{Args, Subcommand};
use ui::{report::summary::RunReport, say, text::prefs::Prefs};

use super::{
    args::NoFlags,
    compare::{self, CompareArgs},
    game_files::GameFiles,
    game_flags::GameFlags,
    games::{self, GamesArgs},
    merge::{self, MergeArgs},
    play::{self, PlayArgs},
    practice::{self, PracticeArgs},
    replay::{self, ReplayArgs},
    review::ReviewArgs,
    run_args::TableFlags,
    simulate::{self, SimulateArgs},
};
use crate::{
    failure::{Failure, Result},
    storage::{save_file::game_in, save_folder},
};

/// A game's command line. `Flags` set the game up. `Shown` only change how it is shown, and so also
/// go with `--resume` and `replay`. `Files` are for reading the game's own format.
#[derive(Args)]
#[group(skip)]
pub struct CommandLine<
    Flags: Args,
    Tool: Subcommand = NoTool,
    Shown: Args = NoFlags,
    Files: Args = NoFlags,
> {
    #[command(subcommand)]
    command: Option<Command<Flags, Tool, Shown, Files>>,
    #[command(flatten)]
    play: PlayArgs<Flags, Shown>,
}

#[derive(Subcommand)]
pub enum Command<
    Flags: Args,
    Tool: Subcommand = NoTool,
    Shown: Args = NoFlags,
    Files: Args = NoFlags,
> {
    /// Play (the default)
    Play(PlayArgs<Flags, Shown>),
    /// Step through a game, and take over where you like
    Replay(ReplayArgs<Shown, Files>),
    /// List the saved games and your results, and suggest the next level
    Games(GamesArgs),
    /// Find the mistakes in a game, and what was better
    Review {
        #[command(flatten)]
        args: ReviewArgs,
        #[command(flatten)]
        files: Files,
    },
    /// Solve your own mistakes as puzzles
    Practice(PracticeArgs<Files>),
    /// Play many games between bots
    Simulate {
        #[command(flatten)]
        args: SimulateArgs,
        #[command(flatten)]
        game: TableFlags<Flags>,
    },
    /// Find out which bot is better, by pairs of games
    Compare {
        #[command(flatten)]
        args: CompareArgs,
        #[command(flatten)]
        game: TableFlags<Flags>,
    },
    /// Add up the JSON summaries of several runs
    Merge(MergeArgs),
    #[command(flatten)]
    Tool(Tool),
}

/// The commands that one game alone has.
pub trait GameTool: Subcommand {
    fn run(self, prefs: &Prefs) -> Result;
}

#[derive(Subcommand)]
pub enum NoTool {}

impl GameTool for NoTool {
    fn run(self, _: &Prefs) -> Result {
        match self {}
    }
}

impl<Flags: Args, Tool: Subcommand, Shown: Args, Files: Args>
    CommandLine<Flags, Tool, Shown, Files>
{
    /// What is asked for. With no command it is `play`.
    pub fn command(self) -> Command<Flags, Tool, Shown, Files> {
        self.command.unwrap_or(Command::Play(self.play))
    }
}

impl<Flags: Args, Tool: GameTool, Shown: Args, Files: Args> Command<Flags, Tool, Shown, Files> {
    pub fn run<G: GameFlags<Flags = Flags>>(self, prefs: &Prefs) -> Result
    where
        Files: GameFiles<G>,
    {
        if !matches!(self, Self::Play(_)) && self.flags().and_then(G::clock).is_some() {
            return Err(Failure::Usage(say!(prefs, "clock-only-in-play")));
        }
        match self {
            Self::Play(args) => play::run::<G>(prefs, &args),
            Self::Replay(args) => replay::run::<G>(prefs, &args),
            Self::Games(args) => games::run::<G>(prefs, &args),
            Self::Review { args, files } => files.review(prefs, &args),
            Self::Practice(args) => practice::run::<G>(prefs, &args),
            Self::Simulate { args, game } => simulate::run::<G>(prefs, &args, &game),
            Self::Compare { args, game } => compare::run::<G>(prefs, &args, &game),
            Self::Merge(args) => merge::run(prefs, &args, RunReport::of::<G>()),
            Self::Tool(tool) => tool.run(prefs),
        }
    }

    /// The game's flags, if the command starts new games.
    pub fn flags(&self) -> Option<&Flags> {
        match self {
            Self::Play(args) if args.resume.is_none() => Some(&args.game),
            Self::Simulate { game, .. } | Self::Compare { game, .. } => Some(&game.flags),
            _ => None,
        }
    }

    /// The name of the game in the record or summary that is read, for a `command` that plays more
    /// than one. A file that cannot be read is left for [`run`](Self::run) to report.
    pub fn recorded_game(
        &self,
        prefs: &Prefs,
        command: &str,
        can_go_on: fn(&Path) -> bool,
    ) -> Option<String> {
        let game_named = |name| game_in(&save_folder::resolve(prefs, command, name).ok()?);
        match self {
            Self::Play(args) => match args.resume.as_ref()? {
                Some(name) => game_named(name),
                None => game_in(&save_folder::last_unfinished(prefs, command, can_go_on).ok()?),
            },
            Self::Replay(args) => game_named(&args.file),
            Self::Review { args, .. } => game_in(&args.path(prefs, command).ok()?),
            Self::Merge(args) => game_in(args.files.first()?),
            _ => None,
        }
    }
}
