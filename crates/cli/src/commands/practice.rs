//! The `practice` command, which finds the user's mistakes and sets them as puzzles.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
    time::SystemTime,
};

use arena::{
    Match,
    practice::{Puzzles, Timestamp},
    review::Choice,
};
use clap::Args;
use common::{Level, Problem, Seat};
use ui::{
    files::ReadOptions,
    play::{MatchContext, wording},
    report::review::Subject,
    say,
    setup::Seating,
    study::{
        SharedJudge,
        practice::{Practice, Store},
        problems, puzzles, viewer,
    },
    text::{Prefs, style},
};

use super::{GameFlags, args, engine::EngineArg, review};
use crate::{
    failure::{Failure, Result},
    storage::{StudyFile, game_files, save_file, save_folder},
    terminal::{Console, out},
};

/// The most new games that one run looks through. The next run continues with the rest.
const MOST_GAMES: usize = 5;
/// The most problems that one run takes from a file. The next run continues with the rest.
const MOST_PROBLEMS: usize = 500;

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Examples:\n  practice\n  practice game.jsonl")]
pub struct PracticeArgs {
    /// A record, PGN or SGF to find mistakes in [default: the saved games]
    #[arg(value_parser = args::real_file())]
    file: Option<PathBuf>,
    /// Solve the problems in FILE, in order
    #[arg(long, value_name = "FILE", value_parser = args::real_file(), conflicts_with = "file")]
    puzzles: Option<PathBuf>,
    /// How deeply each move is looked at, from 1 to 8
    #[arg(long, value_name = "1..8")]
    level: Option<Level>,
    #[command(flatten)]
    engine: EngineArg,
}

/// The stored puzzles of one game, while more are being found.
struct Finder<'a, G: GameFlags> {
    prefs: &'a Prefs,
    judge: SharedJudge<G>,
    file: StudyFile,
    puzzles: Puzzles,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &PracticeArgs, options: ReadOptions) -> Result {
    let mut finder = Finder::<G>::open(prefs, args.engine.judge(prefs, args.level)?)?;
    if let Some(path) = &args.puzzles {
        let problems = finder.read_problems(path, options)?;
        return finder.practise(Some(problems), &mut Console::open(prefs));
    }
    match &args.file {
        Some(name) => finder.add_file(name, options)?,
        None if options.chooses() => return Err(Failure::Usage(say!(prefs, "choose-needs-file"))),
        None => finder.add_saved_games()?,
    }
    finder.practise(None, &mut Console::open(prefs))
}

/// `practice` typed in a game, which looks for mistakes in that game.
pub fn at_the_prompt<G: GameFlags>(
    context: MatchContext<'_, G>,
    judge: Option<SharedJudge<G>>,
    console: &mut Console,
) -> Result {
    let prefs = context.prefs;
    if prefs.is_json() {
        return Err(Failure::Usage(say!(prefs, "practice-no-json")));
    }
    let mut finder = Finder::open(prefs, judge)?;
    finder.add(&wording::title::<G>(prefs), context, context.seating.people().collect())?;
    finder.practise(None, console)
}

impl<'a, G: GameFlags> Finder<'a, G> {
    fn open(prefs: &'a Prefs, judge: Option<SharedJudge<G>>) -> Result<Self> {
        let judge = judge.ok_or_else(|| Failure::Bad(say!(prefs, "practice-no-moves")))?;
        let (file, puzzles) = StudyFile::open(prefs, G::COMMAND, "practice", puzzles::read)?;
        puzzles::faults::<G>(prefs, &puzzles).for_each(|fault| out::warn(prefs, fault));
        Ok(Self { prefs, judge, file, puzzles })
    }

    /// Looks through the latest saved games that have changed since they were last looked at.
    fn add_saved_games(&mut self) -> Result {
        let (prefs, paths) = (self.prefs, save_folder::all(G::COMMAND)?);
        let games = paths.iter().enumerate().rev().filter_map(|(index, path)| {
            let name = path.file_name()?.to_string_lossy().into_owned();
            let size = fs::metadata(path).ok()?.len();
            let is_new = self.puzzles.reviewed.get(&name) != Some(&size);
            Some((index + 1, name, size, is_new.then(|| save_file::peek::<G>(path))??))
        });
        for (number, name, size, record) in games.take(MOST_GAMES).collect::<Vec<_>>() {
            let seating = Seating::recorded(prefs, record.players());
            let title = say!(prefs, "practice-saved-game", number);
            self.puzzles.reviewed.insert(name, size);
            let context = MatchContext::new(prefs, record.played(), &seating);
            self.add(&title, context, seating.people().collect())?;
        }
        Ok(())
    }

    /// Looks through the first games of a file that have not been looked at before.
    fn add_file(&mut self, name: &Path, options: ReadOptions) -> Result {
        let (prefs, path) = (self.prefs, save_folder::resolve(self.prefs, G::COMMAND, name)?);
        let (mut added, mut has_any, mut first_names) = (0, false, None);
        let selection = options.selection.clone();
        let mut games = game_files::read::<G>(prefs, &path, options)?;
        while let Some((_, game)) = games.next().transpose()? {
            let game = game.and_then(|game| viewer::within_limit(prefs, game));
            let Ok(game) = game.map_err(|error| out::warn(prefs, error)) else { continue };
            let seating = Seating::of(prefs, &game);
            let names = Seat::all(seating.players().len()).map(|seat| seating.full_name(seat));
            first_names.get_or_insert_with(|| prefs.list(names));
            let seats: Vec<_> = match selection.has_player() {
                true => selection.seats(game.tree.players()),
                // Where a file names its players, only the user can say which one they are.
                false
                    if game.record.is_none()
                        && game.tree.players().iter().any(|it| !it.is_empty()) =>
                {
                    Vec::new()
                }
                false => seating.people().collect(),
            };
            if !seats.is_empty()
                && let Some(played) = Match::at_node(&game.tree, game.tree.end().id())
            {
                has_any = true;
                let key = Puzzles::key_of(&played, &seats);
                if self.puzzles.reviewed.contains_key(&key) {
                    continue;
                } else if added == MOST_GAMES {
                    out::note(say!(prefs, "practice-more-games"));
                    break;
                }
                added += 1;
                self.puzzles.reviewed.insert(key, 0);
                let context = MatchContext::new(prefs, &played, &seating);
                self.add(&viewer::heading(prefs, &game), context, seats)?;
            }
        }
        let which = |names: String| say!(prefs, "practice-which", file = name.display(), names);
        match first_names {
            _ if has_any => Ok(()),
            Some(names) => Err(Failure::Usage(which(names))),
            None => Err(Failure::Negative),
        }
    }

    /// Judges the moves of `seats` in a game, and stores the mistakes among them.
    fn add(&mut self, title: &str, game: MatchContext<'_, G>, seats: Vec<Seat>) -> Result {
        let prefs = self.prefs;
        out::note(style::wrap(&say!(prefs, "practice-looking", game = title)));
        let is_wanted =
            |it: &Choice<G>| seats.contains(&it.seat()) && it.index() < G::KIND.most_actions();
        let mut subject = Subject::of_match(game);
        subject.judge = Some(self.judge.clone());
        let review = review::judge(prefs, &subject, &is_wanted, &AtomicBool::new(false))?;
        self.puzzles.add(game.played, &game.seating.written(), &review);
        self.file.write(prefs, &self.puzzles)
    }

    /// The problems of a file that are new or due. Each one that cannot be read gets a warning.
    fn read_problems(&self, path: &Path, options: ReadOptions) -> Result<Vec<Problem<G>>> {
        let (prefs, options) = (self.prefs, ReadOptions { has_problems: true, ..options });
        let (mut wanted, mut is_wanted) = (Vec::new(), self.puzzles.problem_filter(now()));
        let (mut games, mut has_any) = (game_files::read::<G>(prefs, path, options)?, false);
        while wanted.len() < MOST_PROBLEMS
            && let Some((number, game)) = games.next().transpose()?
        {
            for problem in
                game.map_or_else(|why| vec![Err(why)], |it| problems::of_game(number, &it))
            {
                let Ok(problem) = problem.map_err(|why| out::warn(prefs, why)) else { continue };
                has_any = true;
                wanted.extend(is_wanted(&problem).then_some(problem));
            }
        }
        let none = || Failure::Bad(say!(prefs, "problem-none", file = path.display()));
        has_any.then_some(wanted).ok_or_else(none)
    }

    fn practise(self, problems: Option<Vec<Problem<G>>>, console: &mut Console) -> Result {
        let mut practice = Practice::new(self.prefs, self.judge, self.puzzles, problems, now());
        while let Some(Store) = console.converse(&mut practice)? {
            self.file.write(self.prefs, &practice.puzzles)?;
        }
        Ok(())
    }
}

fn now() -> Timestamp {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
