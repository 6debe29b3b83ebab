//! `practice`.

use std::{
    collections::BTreeSet,
    fs, io,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::SystemTime,
};

use arena::{Match, review::Review};
use clap::Args;
use common::Seat;
use serde_json::{Value, json};
use ui::{
    play::{context::MatchContext, wording},
    prompt::reply::{InputError, Reply},
    report::review::subject::Subject,
    say,
    setup::seating::Seating,
    study::{
        practice::Drill,
        puzzles::{Puzzles, Timestamp},
        viewer,
    },
    text::{
        prefs::Prefs,
        style::{
            BAD, {self},
        },
    },
};

use super::{
    args,
    game_files::{
        GameFiles, {self},
    },
    game_flags::GameFlags,
};
use crate::{
    failure::{Failure, Result},
    storage::{puzzle_file::PuzzleFile, save_file, save_folder},
    terminal::{
        console::{
            Console, {self},
        },
        out, progress,
    },
};

/// The most games that one run looks through: of the saved ones, and of a file.
const MOST_SAVED: usize = 5;
const MOST_IN_FILE: usize = 100;

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Examples:\n  practice\n  practice game.jsonl")]
pub struct PracticeArgs<Files: Args> {
    /// A record, PGN or SGF to find mistakes in [default: the saved games]
    #[arg(value_parser = args::real_file())]
    file: Option<PathBuf>,
    /// Whose mistakes to take from FILE
    #[arg(long, value_name = "NAME", requires = "file")]
    player: Option<String>,
    #[command(flatten)]
    files: Files,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &PracticeArgs<impl GameFiles<G>>) -> Result {
    let (store, mut puzzles) = open::<G>(prefs)?;
    match &args.file {
        Some(path) => add_file(prefs, &store, &mut puzzles, path, args)?,
        None => add_saved_games::<G>(prefs, &store, &mut puzzles)?,
    }
    drill(prefs, &store, Drill::<G>::new(prefs, puzzles, now()), &mut Console::open(prefs))
}

/// `practice` typed in a game, which is the one that is looked through.
pub fn at_the_prompt<G: GameFlags>(context: MatchContext<'_, G>, console: &mut Console) -> Result {
    let MatchContext { prefs, played, seating, .. } = context;
    if prefs.is_json() {
        return Err(Failure::Usage(say!(prefs, "practice-no-json")));
    }
    let (store, mut puzzles) = open::<G>(prefs)?;
    let people: Vec<_> = seating.people().collect();
    add(prefs, &mut puzzles, &wording::title::<G>(prefs), played, seating, &people);
    store.write(prefs, &puzzles)?;
    drill(prefs, &store, Drill::<G>::new(prefs, puzzles, now()), console)
}

fn open<G: GameFlags>(prefs: &Prefs) -> Result<(PuzzleFile, Puzzles)> {
    G::evaluator(None).ok_or_else(|| Failure::Bad(say!(prefs, "practice-no-moves")))?;
    PuzzleFile::open(prefs, G::COMMAND)
}

fn add_saved_games<G: GameFlags>(
    prefs: &Prefs,
    store: &PuzzleFile,
    puzzles: &mut Puzzles,
) -> Result {
    let games =
        save_folder::all(G::COMMAND)?.into_iter().enumerate().rev().filter_map(|(index, path)| {
            let (name, size) =
                (path.file_name()?.to_string_lossy().into_owned(), fs::metadata(&path).ok()?.len());
            let is_new = puzzles.reviewed.get(&name) != Some(&size);
            Some((index + 1, name, size, is_new.then(|| save_file::peek::<G>(&path))??))
        });
    for (number, name, size, record) in games.take(MOST_SAVED).collect::<Vec<_>>() {
        let seating = Seating::recorded(prefs, record.players());
        let game = say!(prefs, "practice-saved-game", number = number);
        add(
            prefs,
            puzzles,
            &game,
            record.played(),
            &seating,
            &seating.people().collect::<Vec<_>>(),
        );
        puzzles.reviewed.insert(name, size);
        store.write(prefs, puzzles)?;
    }
    Ok(())
}

fn add_file<G: GameFlags>(
    prefs: &Prefs,
    store: &PuzzleFile,
    puzzles: &mut Puzzles,
    path: &Path,
    args: &PracticeArgs<impl GameFiles<G>>,
) -> Result {
    let (mut games, mut first_names) = (0, None);
    game_files::each_game(prefs, path, &args.files, &mut |game| {
        let Ok(tree) = game.map_err(|error| out::warn(prefs, error)) else {
            return Ok(ControlFlow::Continue(()));
        };
        let seating = tree.seating(prefs);
        first_names.get_or_insert_with(|| {
            prefs.list(Seat::all(seating.players().len()).map(|it| seating.name(it)))
        });
        let seats: Vec<_> = match &args.player {
            Some(name) => seating.find(name).into_iter().collect(),
            None => seating.people().filter(|_| tree.record().is_some()).collect(),
        };
        if !seats.is_empty()
            && let Some(played) = tree.played(&vec![0; tree.length_after(&[])])
        {
            games += 1;
            add(prefs, puzzles, &viewer::heading(prefs, &*tree), &played, &seating, &seats);
            store.write(prefs, puzzles)?;
        }
        Ok(if games < MOST_IN_FILE { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    })?;
    match first_names {
        _ if games > 0 => Ok(()),
        Some(names) => {
            Err(Failure::Usage(say!(prefs, "practice-which", file = path.display(), names = names)))
        }
        None => Err(Failure::Negative),
    }
}

/// Judges the moves of `seats`, and adds the mistakes among them.
fn add<G: GameFlags>(
    prefs: &Prefs,
    puzzles: &mut Puzzles,
    name: &str,
    played: &Match<G>,
    seating: &Seating,
    seats: &[Seat],
) {
    out::note(say!(prefs, "practice-looking", game = name));
    let subject = Subject::of_match(MatchContext::new(prefs, played, seating));
    let own = subject.moves().take(G::MOST_ACTIONS).filter(|it| seats.contains(&it.seat()));
    let shown: BTreeSet<_> = own.filter(|it| !subject.hides(it)).map(|it| it.index()).collect();
    let moves = subject.moves().filter(|it| shown.contains(&it.index()));
    let bar = progress::bar(prefs, shown.len() as u64);
    let evaluator = || G::evaluator(None).expect("practice needs one to start");
    let review = Review::with_progress(moves, evaluator, || {
        bar.inc(1);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    puzzles.add(played, &seating.written(), &review.unwrap_or_default());
}

fn drill<G: GameFlags>(
    prefs: &Prefs,
    store: &PuzzleFile,
    mut drill: Drill<'_, G>,
    console: &mut Console,
) -> Result {
    let mut answer = Ok(Reply::default());
    loop {
        if !drill.is_asking()
            && let Ok(reply) = &mut answer
        {
            if prefs.is_interactive() && !reply.text.is_empty() {
                // The verdict is read beside its position, before the next one pushes it away.
                out::line(std::mem::take(&mut reply.text))?;
                if console.ask(&(say!(prefs, "practice-next") + " "))?.is_quit() {
                    return Ok(());
                }
            }
            reply.extend(drill.next_puzzle(now()));
        }
        match answer {
            answer if prefs.is_json() => out::json(&to_json(answer))?,
            Ok(reply) => out::line(reply.text)?,
            Err(error) => out::line(prefs.paint(BAD, style::wrap(&error.message)))?,
        }
        let input = match drill.is_asking() {
            false => return Ok(()),
            true if prefs.is_json() => console::read_line(&mut io::stdin().lock()),
            true => console.ask(&(say!(prefs, "practice-prompt") + " "))?,
        };
        let Some(heard) = drill.hear(input, now()) else { return Ok(()) };
        if !drill.is_asking() {
            store.write(prefs, &drill.book)?;
        }
        answer = heard;
    }
}

fn to_json(answer: Result<Reply, InputError>) -> Value {
    match answer {
        Ok(reply) => reply.added_to(json!({"ok": true})),
        Err(error) => json!({"ok": false, "error": error}),
    }
}

fn now() -> Timestamp {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
