//! From a command line to the code that carries it out.

use std::{io::BufRead, path::Path};

use clap::{Args, Subcommand};

use crate::{
    args::{Command, Invocation, MergeArgs, NoFlags, PlayArgs, ReplayArgs, SimulateArgs},
    failure::Result,
    files,
    front::Front,
    play, replay, save, simulate,
};

/// What a command line asks for.
#[derive(Debug)]
pub enum Task<Options: Args, Tool, Flags: Args = NoFlags> {
    /// Something that every game does.
    Shared(Box<Job<Options, Flags>>),
    /// One of the game's own tools.
    Tool(Tool),
}

/// `play`, `replay`, `simulate` or `merge`, with its arguments.
#[derive(Debug)]
pub struct Job<Options: Args, Flags: Args = NoFlags>(Kind<Options, Flags>);

#[derive(Debug)]
enum Kind<Options: Args, Flags: Args> {
    Play(PlayArgs<Options, Flags>),
    Replay(ReplayArgs<Flags>),
    Simulate(SimulateArgs<Options>),
    Merge(MergeArgs),
}

impl<Options: Args, Tool: Subcommand, Flags: Args> Invocation<Options, Tool, Flags> {
    /// What is asked for. With no command it is `play`.
    pub fn task(self) -> Task<Options, Tool, Flags> {
        Task::Shared(Box::new(Job(match self.command {
            None => Kind::Play(self.play),
            Some(Command::Play(args)) => Kind::Play(args),
            Some(Command::Replay(args)) => Kind::Replay(args),
            Some(Command::Simulate(args)) => Kind::Simulate(args),
            Some(Command::Merge(args)) => Kind::Merge(args),
            Some(Command::Tool(tool)) => return Task::Tool(tool),
        })))
    }
}

impl<Options: Args, Flags: Args> Job<Options, Flags> {
    /// Does the job for the game of `F`.
    pub fn run<F: Front<Options = Options, Flags = Flags>>(self) -> Result {
        match self.0 {
            Kind::Play(args) => play::run::<F>(&args),
            Kind::Replay(args) => replay::run::<F>(&args),
            Kind::Simulate(args) => simulate::run::<F>(&args),
            Kind::Merge(args) => simulate::merge::<F>(&args),
        }
    }

    /// The game's options, if the job starts new games.
    pub fn options(&self) -> Option<&Options> {
        match &self.0 {
            Kind::Play(args) if args.resume.is_none() => Some(&args.options),
            Kind::Simulate(args) => Some(&args.options),
            _ => None,
        }
    }

    /// The name of the game in the record or summary that the job reads, for a `command` that
    /// plays more than one. A file that cannot be read is left for the job to report.
    pub fn recorded_game(&self, command: &str) -> Option<String> {
        match &self.0 {
            Kind::Play(args) => match args.resume.as_ref()? {
                Some(path) => game_in(path),
                None => game_in(&save::last_unfinished(command).ok()?),
            },
            Kind::Replay(args) => game_in(&args.file),
            Kind::Merge(args) => game_in(args.files.first()?),
            Kind::Simulate(_) => None,
        }
    }
}

/// Only peeks, as standard input cannot be read twice. What it sees may so be cut short.
fn game_in(path: &Path) -> Option<String> {
    let start = match files::is_stdin(path) {
        true => files::open(path).ok()?.fill_buf().ok()?.to_vec(),
        false if path.is_file() => {
            files::read_at_most(files::open_text(path).ok()?, path, 1 << 16).ok()?
        }
        false => return None,
    };
    let start = String::from_utf8_lossy(&start);
    let (_, after_key) = start.split_once(r#""game""#)?;
    after_key.split('"').nth(1).map(str::to_owned)
}
