//! Play line by line: meets the requests of a session.

use std::{
    collections::{BTreeMap, VecDeque},
    env, fs, io,
    path::{Path, PathBuf},
    sync::{LazyLock, atomic::AtomicBool},
    time::{Duration, Instant},
};

use arena::review::Grade;
use common::Seed;
use ui::{
    play::{context::MatchContext, seated::SeatedMatch, session::Session},
    prompt::{
        line::Input,
        reply::{InputError, Reply},
        request::Request,
    },
    report::review::{subject::Subject, text},
    say,
    text::{prefs::Prefs, style},
};

use super::{game_flags::GameFlags, practice, review, setup};
use crate::{
    failure::{Failure, Result},
    storage::{
        files::{
            Existing, {self},
        },
        save_file::SaveFile,
        saved_match::{SavedMatch, Saving},
    },
    terminal::{
        console::{
            Console, {self},
        },
        out,
    },
};

pub struct PromptOptions<'a, Flags> {
    /// The flags that set the game up, unless it came from a file.
    pub flags: Option<&'a Flags>,
    /// What `save` does about a file that exists.
    pub existing: Existing,
    pub has_coach: bool,
}

/// Plays until the players leave, and gives their last match. `replaced` sees each one before it.
pub fn play<G: GameFlags>(
    seated: SeatedMatch<G>,
    saved: &mut SavedMatch,
    options: &PromptOptions<'_, G::Flags>,
    replaced: impl Fn(&SeatedMatch<G>) -> Result,
) -> Result<SeatedMatch<G>> {
    let prefs = &seated.context().prefs.clone();
    let mut prompt = Prompt {
        prefs,
        options,
        console: Console::open(prefs),
        copies: Copies { existing: options.existing, written: [].into() },
        first_file: saved.explicit_file().map(Path::to_owned),
        saved,
    };
    let mut session = prompt.start(seated);
    let result = prompt.serve(&mut session, replaced);
    if prompt.console.is_pending() {
        prompt.console.print(&say!(prefs, "press-enter"))?;
        prompt.console.ask("")?;
    }
    result.map(|()| session.into_seated())
}

struct Prompt<'a, G: GameFlags> {
    prefs: &'a Prefs,
    options: &'a PromptOptions<'a, G::Flags>,
    console: Console,
    copies: Copies,
    /// The file that the user named to play in. Later games are numbered after it.
    first_file: Option<PathBuf>,
    saved: &'a mut SavedMatch,
}

impl<G: GameFlags> Prompt<'_, G> {
    fn start(&self, mut seated: SeatedMatch<G>) -> Session<G> {
        seated.start_clock(uptime);
        let mut session = Session::new(seated);
        if self.options.has_coach {
            session.start_coaching();
        }
        session
    }

    fn serve(
        &mut self,
        session: &mut Session<G>,
        replaced: impl Fn(&SeatedMatch<G>) -> Result,
    ) -> Result {
        let prefs = self.prefs;
        let now = || if prefs.is_interactive() { uptime() } else { Duration::ZERO };
        let words = |failure: Failure| style::clean(&failure.message(prefs).unwrap_or_default());
        loop {
            match session.poll(now()) {
                Request::Print(text) => self.console.print(&text)?,
                Request::Status(text) => self.console.show_status(&text)?,
                Request::Pause(time) => console::pause(time),
                Request::Clear => self.console.clear()?,
                Request::Ask { prompt, within } => {
                    let input = match within {
                        _ if prefs.is_json() => Some(console::read_line(&mut io::stdin().lock())),
                        Some(time) => self.console.ask_within(&prompt, time)?,
                        None => Some(self.console.ask(&prompt)?),
                    };
                    input.into_iter().for_each(|input| session.hear(input, now()));
                }
                Request::Autosave => self.saved.update(session.context())?,
                Request::Save { file, contents } => {
                    session.saved(self.copies.write(&file, contents, self.saved).map_err(words));
                }
                Request::Review => {
                    let answer = self.review(session.context())?;
                    session.answer(answer);
                }
                Request::Practice => {
                    let done = practice::at_the_prompt(session.context(), &mut self.console);
                    let back = |()| Reply::new(say!(prefs, "practice-back"));
                    session.answer(
                        done.map(back)
                            .map_err(|it| InputError::illegal("cannot_practise", words(it))),
                    );
                }
                Request::Again(seed) => match self.again(session.seated(), seed) {
                    Ok(next) => replaced(std::mem::replace(session, self.start(next)).seated())?,
                    Err(failure) => {
                        session.answer(Err(InputError::illegal("cannot_start", words(failure))))
                    }
                },
                Request::Leave => return Ok(()),
            }
        }
    }

    /// The review so far. At a terminal all but its last screen are shown here, one at a time.
    fn review(&mut self, context: MatchContext<'_, G>) -> Result<Result<Reply, InputError>> {
        let (prefs, subject) = (self.prefs, Subject::of_match(context));
        if !G::HAS_REVIEW || subject.length > G::MOST_ACTIONS {
            let too_long = || say!(prefs, "viewer-too-long", most = G::MOST_ACTIONS);
            let why = if G::HAS_REVIEW { too_long() } else { say!(prefs, "review-no-rules") };
            return Ok(Err(InputError::illegal("cannot_review", why)));
        }
        let judged = review::judge(prefs, &subject, None, &AtomicBool::new(false))?;
        let report = G::report(prefs, &subject, &judged, false);
        let mut screens = VecDeque::from(text::screens(prefs, &report));
        while prefs.is_interactive() && screens.len() > 1 {
            self.console.print(&format!("\n{}", screens.pop_front().unwrap_or_default()))?;
            if self.console.ask(&(say!(prefs, "review-more") + " "))? != Input::Line(String::new())
            {
                screens.clear();
            }
        }
        let mut text: Vec<_> = screens.iter().map(|screen| format!("\n{screen}")).collect();
        let has_mistake = subject
            .people
            .iter()
            .flat_map(|&seat| judged.moves_of(seat))
            .any(|it| it.grade() >= Grade::Mistake);
        text.extend(
            (has_mistake && !prefs.is_json())
                .then(|| prefs.paint(style::FAINT, say!(prefs, "practice-offer"))),
        );
        Ok(Ok(Reply::new(text.join("\n")).with("review", report.json(1))))
    }

    /// Sets the next match up, with a record of its own.
    fn again(&mut self, last: &SeatedMatch<G>, seed: Option<Seed>) -> Result<SeatedMatch<G>> {
        let next = setup::next_match(last, self.options.flags, setup::seed(self.prefs, seed)?)?;
        *self.saved = match self.first_file.as_deref().filter(|path| path.is_file()) {
            None => SavedMatch::autosave(next.context(), G::COMMAND),
            Some(first) => {
                let file =
                    SaveFile::create(&next_name(first), next.record().as_bytes(), Existing::Keep)?;
                out::note(say!(self.prefs, "next-record", file = file.path.display()));
                SavedMatch::new(next.context(), G::COMMAND, Saving::Explicit(file))
            }
        };
        // What `save` wrote of the last game is not this one's to write over.
        self.copies.written.clear();
        Ok(next)
    }
}

fn uptime() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// `game-2.jsonl` after `game.jsonl`, or the first such name that is free.
fn next_name(first: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        first.with_file_name(name).with_added_extension(first.extension().unwrap_or_default())
    };
    (2..u64::MAX).map(numbered).find(|path| !path.exists()).unwrap_or_default()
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
