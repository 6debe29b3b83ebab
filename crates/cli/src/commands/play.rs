//! `play`: meets a session's requests.

use std::{
    collections::BTreeMap,
    env, fs, io,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::{Duration, Instant},
};

use clap::{Args, Id};
use common::Seed;
use ui::{
    say,
    session::{
        driver::Session, game_text::GameText, records, request::Request, seated::SeatedMatch,
    },
    text::prefs::Prefs,
};

use super::{
    args::{self, SeatArgs},
    game_flags::GameFlags,
    setup,
};
use crate::{
    failure::{Failure, Result},
    storage::{
        files::{self, Existing},
        save_file::SaveFile,
        save_folder,
        saved_match::{SavedMatch, Saving},
    },
    terminal::{
        console::{self, Console},
        out,
    },
};

/// Clears the screen and what has scrolled off it.
const CLEAR: &[u8] = b"\x1b[H\x1b[2J\x1b[3J";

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
    /// Go on with the game in FILE, or with the last unfinished one
    #[arg(long, value_name = "FILE", conflicts_with_all = fixed_by_a_record::<Flags>())]
    #[arg(value_parser = args::real_file())]
    pub resume: Option<Option<PathBuf>>,
    /// Let a save replace a file that exists
    #[arg(long)]
    pub force: bool,
    #[command(flatten)]
    pub game: Flags,
    #[command(flatten)]
    pub shown: Shown,
}

fn fixed_by_a_record<Flags: Args>() -> Vec<Id> {
    let flags = Flags::augment_args(clap::Command::new("flags"));
    let ids = flags.get_arguments().map(|flag| flag.get_id().clone());
    ids.chain(["seed".into(), "save".into()]).collect()
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &PlayArgs<G::Flags, impl Args>) -> Result {
    let (seated, mut saved) = open::<G>(prefs, args)?;
    let seated = by_lines(prefs, seated, &mut saved, Existing::by_force(args.force))?;
    leave(&seated, &saved)
}

/// Starts or resumes the match that the flags name.
pub fn open<G: GameFlags>(
    prefs: &Prefs,
    args: &PlayArgs<G::Flags, impl Args>,
) -> Result<(SeatedMatch<G>, SavedMatch)> {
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
            let saved =
                SavedMatch::new(seated.context().played, G::COMMAND, Saving::Explicit(file));
            Ok((seated, saved))
        }
        Some(Some(path)) => setup::resume(prefs, path, &args.seats, Saving::Explicit),
        Some(None) => {
            let path = save_folder::last_unfinished(prefs, G::COMMAND)?;
            setup::resume(prefs, &path, &args.seats, |file| Saving::Autosave(Some(file)))
        }
    }
}

/// Plays line by line until the players leave. `existing` is for the files that they save.
pub fn by_lines<G: GameText>(
    prefs: &Prefs,
    mut seated: SeatedMatch<G>,
    saved: &mut SavedMatch,
    existing: Existing,
) -> Result<SeatedMatch<G>> {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    seated.start_clock(|| START.elapsed());
    let (mut session, mut console) = (Session::new(seated), Console::open(prefs));
    let result =
        serve(prefs, &mut session, &mut console, saved, Copies { existing, written: [].into() });
    if console.is_pending() {
        console.print(&say!(prefs, "press-enter"))?;
        console.ask("")?;
    }
    result.map(|()| session.into_seated())
}

/// Tells a person how to get back to the match.
pub fn leave<G: GameText>(seated: &SeatedMatch<G>, saved: &SavedMatch) -> Result {
    let context = seated.context();
    saved.farewell(context).filter(|_| context.prefs.is_interactive()).map_or(Ok(()), out::line)
}

fn serve<G: GameText>(
    prefs: &Prefs,
    session: &mut Session<G>,
    console: &mut Console,
    saved: &mut SavedMatch,
    mut copies: Copies,
) -> Result {
    let start = prefs.is_interactive().then(Instant::now);
    let now = || start.map_or(Duration::ZERO, |start| start.elapsed());
    loop {
        match session.poll(now()) {
            Request::Print(text) => console.print(&text)?,
            Request::Clear => {
                console.forget();
                out::write(CLEAR)?;
            }
            Request::Ask { prompt, within } => {
                let input = match within {
                    _ if prefs.is_json() => Some(console::read_line(&mut io::stdin().lock())),
                    Some(time) => console.ask_within(&prompt, time)?,
                    None => Some(console.ask(&prompt)?),
                };
                input.into_iter().for_each(|input| session.hear(input, now()));
            }
            Request::Autosave => saved.update(session.context())?,
            Request::Save { file, contents } => {
                let result = copies.write(&file, contents, saved);
                session.saved(result.map_err(|failure| failure.message(prefs).unwrap_or_default()));
            }
            Request::Leave => return Ok(()),
        }
    }
}

/// The files that `save` writes.
struct Copies {
    existing: Existing,
    /// What has been written. A file that still holds just that may be written again.
    written: BTreeMap<PathBuf, Vec<u8>>,
}

impl Copies {
    /// Gives the file's whole name.
    fn write(&mut self, file: &str, contents: Vec<u8>, saved: &SavedMatch) -> Result<String> {
        // No shell stands between the prompt and the file.
        let at_home = file.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
        let path = at_home.as_deref().unwrap_or(Path::new(file));
        let is_same = |other: &Path| {
            fs::canonicalize(path)
                .is_ok_and(|path| fs::canonicalize(other).is_ok_and(|o| o == path))
        };
        if !saved.explicit_file().is_some_and(is_same) {
            let is_ours = |written: &Vec<u8>| {
                path.is_file() && fs::read(path).is_ok_and(|now| now == *written)
            };
            let existing = if self.written.get(path).is_some_and(is_ours) {
                Existing::Replace
            } else {
                self.existing
            };
            files::write(path, &contents, existing)?;
            self.written.insert(path.to_owned(), contents);
        }
        Ok(path.to_string_lossy().into_owned())
    }
}
