//! Runs a match at the prompt, and does the work that its session asks for, such as saving.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use common::Seed;
use ui::{
    play::{MatchContext, SeatedMatch, Session, Task},
    prompt::{InputError, Reply},
    report::review::{Subject, text},
    say,
    study::{
        SharedJudge,
        coach::{adviser, coach},
    },
    text::{Prefs, style},
};

use super::{GameFlags, engine::EngineArg, learn, practice, review, setup};
use crate::{
    failure::{Failure, Result},
    storage::{Existing, SaveFile, SavedMatch, Saving, files},
    terminal::{Console, console, out},
};

pub struct PromptOptions<'a, Flags> {
    /// The flags that set the game up, unless it came from a file.
    pub flags: Option<&'a Flags>,
    /// Whether `save` may replace a file that exists.
    pub existing: Existing,
    pub engine: EngineArg,
}

/// Plays until the players leave, and returns their last match. `on_again` is called with each
/// earlier match, when `again` starts the next one.
pub fn play<G: GameFlags>(
    seated: SeatedMatch<G>,
    saved: &mut SavedMatch,
    options: &PromptOptions<'_, G::Flags>,
    on_again: fn(&SeatedMatch<G>) -> Result,
) -> Result<SeatedMatch<G>> {
    let prefs = &seated.context().prefs.clone();
    let mut prompt = Prompt {
        prefs,
        options,
        judge: options.engine.judge(prefs, None)?,
        console: Console::open(prefs),
        copies: Copies::new(options.existing),
        first_file: saved.explicit_file().map(Path::to_owned),
        saved,
    };
    let mut session = prompt.start(seated);
    let result = prompt.serve(&mut session, on_again);
    prompt.console.close()?;
    result.map(|()| session.into_seated())
}

struct Prompt<'a, G: GameFlags> {
    prefs: &'a Prefs,
    options: &'a PromptOptions<'a, G::Flags>,
    judge: Option<SharedJudge<G>>,
    console: Console,
    copies: Copies,
    /// The file that the user named to play in. The files of later games add a number to its name.
    first_file: Option<PathBuf>,
    saved: &'a mut SavedMatch,
}

impl<G: GameFlags> Prompt<'_, G> {
    fn start(&self, mut seated: SeatedMatch<G>) -> Session<G> {
        seated.start_clock(console::uptime);
        let mut session = Session::new(seated);
        if let Some(judge) = self.judge.clone().filter(|_| session.seated().has_coach()) {
            session.start_coaching(coach(judge));
        }
        if let Some(judge) = self.options.engine.given::<G>().and(self.judge.clone()) {
            session.take_hints_from(adviser(judge));
        }
        session
    }

    fn serve(
        &mut self,
        session: &mut Session<G>,
        on_again: fn(&SeatedMatch<G>) -> Result,
    ) -> Result {
        let prefs = self.prefs;
        let words = |failure: Failure| style::clean(&failure.words(prefs));
        let refusal = |reason, failure| InputError::illegal(reason, words(failure));
        while let Some(task) = self.console.converse(session)? {
            match task {
                Task::Autosave => self.saved.update(session.context())?,
                Task::Save { file, contents } => {
                    let written = self.copies.write(&file, contents, self.saved.explicit_file());
                    session.saved(written.map_err(words));
                }
                Task::Review => {
                    let answer = self.review(session.context())?;
                    session.answer(answer);
                }
                Task::Practice => {
                    let done = practice::at_the_prompt(
                        session.context(),
                        self.judge.clone(),
                        &mut self.console,
                    );
                    let back = |()| Reply::new(say!(prefs, "practice-back"));
                    session.answer(done.map(back).map_err(|it| refusal("cannot_practise", it)));
                }
                Task::Learn(lesson) => {
                    let done = match prefs.is_json() {
                        true => Err(Failure::Usage(say!(prefs, "learn-no-json"))),
                        false => learn::run::<G>(prefs, &lesson, &mut self.console),
                    };
                    let back = |()| Reply::new(say!(prefs, "practice-back"));
                    session.answer(done.map(back).map_err(|it| refusal("cannot_learn", it)));
                }
                Task::Again(seed) => match self.again(session.seated(), seed) {
                    Ok(next) => on_again(std::mem::replace(session, self.start(next)).seated())?,
                    Err(failure) => session.answer(Err(refusal("cannot_start", failure))),
                },
            }
        }
        Ok(())
    }

    /// Reviews the match so far. At a terminal, pages through all but the last screen.
    fn review(&mut self, context: MatchContext<'_, G>) -> Result<Result<Reply, InputError>> {
        let (prefs, mut subject, most) =
            (self.prefs, Subject::of_match(context), G::KIND.most_actions());
        subject.judge = self.judge.clone();
        let refusal = |why| Ok(Err(InputError::illegal("cannot_review", why)));
        let Some(make_report) = G::REPORT else { return refusal(say!(prefs, "review-no-rules")) };
        if subject.length() > most {
            return refusal(say!(prefs, "viewer-too-long", most));
        }
        let judged = match review::judge(prefs, &subject, &|_| true, &AtomicBool::new(false)) {
            // An engine that fails must not end the game.
            Err(Failure::Bad(why)) => return refusal(why),
            judged => judged?,
        };
        let report = make_report(prefs, &subject, &judged, false);
        let screens = text::screens(prefs, &report).into_iter().map(|screen| format!("\n{screen}"));
        let mut text = self.console.page(screens.collect(), &say!(prefs, "review-more"))?;
        let mut own_moves = subject.people.iter().flat_map(|&seat| judged.moves_of(seat));
        if !prefs.is_json() && own_moves.any(|it| it.is_serious()) {
            text.push(prefs.paint(style::FAINT, say!(prefs, "practice-offer")));
        }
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
        // `save` in the new game must not write over what it saved of the last one.
        self.copies = Copies::new(self.options.existing);
        Ok(next)
    }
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

/// The files that `save` writes at a prompt.
pub struct Copies {
    existing: Existing,
    /// The contents last written to each file. A file that is unchanged since may be replaced.
    written: BTreeMap<PathBuf, Vec<u8>>,
}

impl Copies {
    pub fn new(existing: Existing) -> Self {
        Self { existing, written: BTreeMap::new() }
    }

    /// Writes a file and returns its path. If it is the file `in_play`, it is already up to date.
    pub fn write(
        &mut self,
        file: &str,
        contents: Vec<u8>,
        in_play: Option<&Path>,
    ) -> Result<String> {
        // No shell has read the line, so `~` has not been expanded.
        let at_home = file.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
        let path = at_home.as_deref().unwrap_or(Path::new(file));
        if !in_play.is_some_and(|other| same_file::is_same_file(path, other).unwrap_or(false)) {
            let is_ours = |written: &Vec<u8>| {
                path.is_file() && fs::read(path).is_ok_and(|now| now == *written)
            };
            let is_ours = self.written.get(path).is_some_and(is_ours);
            files::write(path, &contents, if is_ours { Existing::Replace } else { self.existing })?;
            self.written.insert(path.to_owned(), contents);
        }
        Ok(path.to_string_lossy().into_owned())
    }
}
