//! The `play` command, which starts or resumes a match.

use std::path::PathBuf;

use clap::{Args, Id};
use common::Seed;
use ui::{
    files::records,
    play::{GameText, SeatedMatch},
    say,
    text::Prefs,
};

use super::{
    GameFlags,
    args::{self, SeatArgs},
    engine::EngineArg,
    prompt::{self, PromptOptions},
    setup,
};
use crate::{
    failure::{Failure, Result},
    storage::{Existing, SaveFile, SavedMatch, Saving, save_file, save_folder},
    terminal::out,
};

const EXAMPLES: &str = "\
Examples:
  play --seed 7 --save game.jsonl
  play --resume game.jsonl";

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = EXAMPLES)]
pub struct PlayArgs<Flags: Args, Shown: Args> {
    /// Fix the game [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<Seed>,
    #[command(flatten)]
    pub seats: SeatArgs,
    /// Write the game to FILE as it is played
    #[arg(long, value_name = "FILE", value_parser = args::real_file())]
    pub save: Option<PathBuf>,
    /// Go on with the game in FILE, one that `games` numbers, or the last unfinished one
    #[arg(long, value_name = "FILE", conflicts_with_all = fixed_by_a_record::<Flags>())]
    #[arg(value_parser = args::real_file())]
    pub resume: Option<Option<PathBuf>>,
    /// Let a save replace a file that exists
    #[arg(long)]
    pub force: bool,
    /// Warn of a blunder before it is played, and offer to take it back
    #[arg(long)]
    coach: bool,
    /// Turn off the coach of a game that is resumed
    #[arg(long, requires = "resume", conflicts_with = "coach")]
    no_coach: bool,
    #[command(flatten)]
    engine: EngineArg,
    #[command(flatten)]
    pub game: Flags,
    #[command(flatten)]
    pub shown: Shown,
}

impl<Flags: Args, Shown: Args> PlayArgs<Flags, Shown> {
    pub fn prompt(&self) -> PromptOptions<'_, Flags> {
        PromptOptions {
            flags: self.resume.is_none().then_some(&self.game),
            existing: Existing::by_force(self.force),
            engine: self.engine.clone(),
        }
    }
}

fn fixed_by_a_record<Flags: Args>() -> Vec<Id> {
    let flags = Flags::augment_args(clap::Command::new("flags"));
    let ids = flags.get_arguments().map(|flag| flag.get_id().clone());
    ids.chain(["seed".into(), "save".into()]).collect()
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &PlayArgs<G::Flags, impl Args>) -> Result {
    let (seated, mut saved) = open::<G>(prefs, args)?;
    let seated = prompt::play(seated, &mut saved, &args.prompt(), |_| Ok(()))?;
    leave(&seated, &saved)
}

/// Starts or resumes the match that the flags name.
pub fn open<G: GameFlags>(
    prefs: &Prefs,
    args: &PlayArgs<G::Flags, impl Args>,
) -> Result<(SeatedMatch<G>, SavedMatch)> {
    if args.coach && G::judge(None).is_none() {
        out::warn(prefs, say!(prefs, "coach-unused"));
    }
    let (mut seated, mut saved) = start_or_resume::<G>(prefs, args)?;
    if (args.coach || args.no_coach) && args.coach != seated.has_coach() {
        let text = if args.coach { "on" } else { "off" };
        seated.set_note(records::COACH, text);
        saved.add_note(records::COACH, text)?;
    }
    Ok((seated, saved))
}

fn start_or_resume<G: GameFlags>(
    prefs: &Prefs,
    args: &PlayArgs<G::Flags, impl Args>,
) -> Result<(SeatedMatch<G>, SavedMatch)> {
    let autosave = |file| Saving::Autosave(Some(file));
    match &args.resume {
        None => {
            let seated = setup::new_match::<G>(
                prefs,
                &args.game,
                &args.seats,
                setup::seed(prefs, args.seed)?,
            )?;
            let Some(path) = &args.save else {
                let saved = SavedMatch::autosave(seated.context(), G::COMMAND);
                return Ok((seated, saved));
            };
            if records::foreign_format(path).is_some() {
                return Err(Failure::Usage(say!(prefs, "save-foreign", file = path.display())));
            }
            let file =
                SaveFile::create(path, seated.record().as_bytes(), Existing::by_force(args.force))?;
            let saved = SavedMatch::new(seated.context(), G::COMMAND, Saving::Explicit(file));
            Ok((seated, saved))
        }
        Some(Some(name)) => match save_folder::numbered(prefs, G::COMMAND, name)? {
            Some(path) => setup::resume(prefs, &path, &args.seats, autosave),
            None => setup::resume(prefs, name, &args.seats, Saving::Explicit),
        },
        Some(None) => {
            let path = save_folder::last_unfinished(prefs, G::COMMAND, save_file::can_go_on::<G>)?;
            setup::resume(prefs, &path, &args.seats, autosave)
        }
    }
}

/// Tells a person how to get back to the match.
pub fn leave<G: GameText>(seated: &SeatedMatch<G>, saved: &SavedMatch) -> Result {
    let context = seated.context();
    saved.farewell(context).filter(|_| context.prefs.is_interactive()).map_or(Ok(()), out::line)
}
