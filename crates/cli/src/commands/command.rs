use std::path::Path;

use clap::{Args, Subcommand};
use ui::{files::ReadOptions, report::RunReport, say, text::Prefs};

use super::{
    GameFlags, NoFlags,
    choose_args::PlayerArg,
    compare::{self, CompareArgs},
    games::{self, GamesArgs},
    merge::{self, MergeArgs},
    play::{self, PlayArgs},
    practice::{self, PracticeArgs},
    replay::{self, ReplayArgs},
    review::{self, ReviewArgs},
    run_args::TableFlags,
    simulate::{self, SimulateArgs},
};
use crate::{
    failure::{Failure, Result},
    storage::{save_file::game_in, save_folder},
};

/// A game's command line. `Flags` set the game up, and `Tool` has its own commands. The flags in
/// `Shown` only change how it is shown, and so also go with `--resume` and `replay`. Those in `Files`
/// say how to read a file of games, and which games to take.
#[derive(Args)]
#[group(skip)]
pub struct CommandLine<
    Flags: Args,
    Tool: Subcommand = NoTool,
    Shown: Args = NoFlags,
    Files: Args = PlayerArg,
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
    Files: Args = PlayerArg,
> {
    /// Play (the default)
    Play(PlayArgs<Flags, Shown>),
    /// Step through a game, and take over where you like
    Replay {
        #[command(flatten)]
        args: ReplayArgs,
        #[command(flatten)]
        files: Files,
        #[command(flatten)]
        shown: Shown,
    },
    /// List the saved games or a file's, with your results
    Games {
        #[command(flatten)]
        args: GamesArgs,
        #[command(flatten)]
        files: Files,
    },
    /// Find the mistakes in a game, and what was better
    Review {
        #[command(flatten)]
        args: ReviewArgs,
        #[command(flatten)]
        files: Files,
    },
    /// Solve your own mistakes as puzzles
    Practice {
        #[command(flatten)]
        args: PracticeArgs,
        #[command(flatten)]
        files: Files,
    },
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

#[derive(Subcommand)]
pub enum NoTool {}

impl<Flags: Args, Tool: Subcommand, Shown: Args, Files: Args>
    CommandLine<Flags, Tool, Shown, Files>
{
    /// The command to run, which is `play` if none was typed.
    pub fn command(self) -> Command<Flags, Tool, Shown, Files> {
        self.command.unwrap_or(Command::Play(self.play))
    }
}

impl<Flags: Args, Tool: Subcommand, Shown: Args, Files: Args + Into<ReadOptions>>
    Command<Flags, Tool, Shown, Files>
{
    /// Runs a shared command, or gives one of the game's own to `run_tool`.
    pub fn run<G: GameFlags<Flags = Flags>>(
        self,
        prefs: &Prefs,
        run_tool: fn(&Prefs, Tool) -> Result,
    ) -> Result {
        if !matches!(self, Self::Play(_)) && self.flags().and_then(G::clock).is_some() {
            return Err(Failure::Usage(say!(prefs, "clock-only-in-play")));
        }
        match self {
            Self::Play(args) => play::run::<G>(prefs, &args),
            Self::Replay { args, files, .. } => replay::run::<G>(prefs, &args, files.into()),
            Self::Games { args, files } => games::run::<G>(prefs, &args, files.into()),
            Self::Review { args, files } => review::run::<G>(prefs, &args, files.into()),
            Self::Practice { args, files } => practice::run::<G>(prefs, &args, files.into()),
            Self::Simulate { args, game } => simulate::run::<G>(prefs, &args, &game),
            Self::Compare { args, game } => compare::run::<G>(prefs, &args, &game),
            Self::Merge(args) => merge::run(prefs, &args, RunReport::of::<G>()),
            Self::Tool(tool) => run_tool(prefs, tool),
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

    /// The name of the game in the record or summary that this command reads, which tells chess and
    /// Go from their free boards. `None` for an unreadable file, which [`run`](Self::run) reports.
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
            Self::Replay { args, .. } => game_named(&args.file),
            Self::Review { args, .. } => game_in(&args.path(prefs, command).ok()?),
            Self::Merge(args) => game_in(args.files.first()?),
            _ => None,
        }
    }
}
