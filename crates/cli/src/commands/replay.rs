//! `replay`.

use std::path::PathBuf;

use arena::{Match, Record};
use clap::Args;
use common::Game;
use ui::{
    files::loader::{ReadOptions, RecordedGame},
    play::{
        context::{MatchContext, Step},
        game_text::GameText,
        json,
        seated::SeatedMatch,
        wording,
    },
    say,
    setup::seating::Seating,
    study::viewer::{self, TakeOver, Viewer},
    text::{
        prefs::Prefs,
        style::{self, STRONG},
    },
};

use super::{
    game_flags::GameFlags,
    play,
    prompt::{self, PromptOptions},
};
use crate::{
    failure::{Failure, Result},
    storage::{
        files::Existing,
        game_files::{self, Numbered},
        input, save_folder,
        saved_match::SavedMatch,
    },
    terminal::{console::Console, out},
};

/// How many games of a collection are offered at a time.
const PAGE: usize = 20;

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Examples:\n  replay game.jsonl\n  replay 3")]
pub struct ReplayArgs {
    /// A record, PGN, SGF or a number from `games`; - for standard input
    pub file: PathBuf,
    /// Which game of the file, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &ReplayArgs, options: ReadOptions) -> Result {
    let path = save_folder::resolve(prefs, G::COMMAND, &args.file)?;
    let games = game_files::read::<G>(prefs, &path, options)?;
    let is_viewed = prefs.is_interactive() && !input::is_stdin(&path);
    let game = match args.game {
        None if is_viewed => pick(prefs, games)?,
        _ => Some(numbered(prefs, args, games)?),
    };
    let Some(game) = game else { return Ok(()) };
    let game = game.and_then(|game| viewer::within_limit(prefs, game)).map_err(Failure::Bad)?;
    match &game.record {
        _ if prefs.is_json() => print_json(prefs, &game),
        Some(record) if !is_viewed => {
            out::line(prefs.paint(STRONG, viewer::heading(prefs, &game)))?;
            print_record(prefs, record)
        }
        _ => {
            let task = Console::open(prefs).converse(&mut Viewer::new(prefs, game, is_viewed))?;
            task.map_or(Ok(()), |task| take_over(prefs, task))
        }
    }
}

/// The game that `--game` names, or else the first, with a warning if there are more.
fn numbered<G: Game>(
    prefs: &Prefs,
    args: &ReplayArgs,
    mut games: impl Iterator<Item = Result<Numbered<G>>>,
) -> Result<Result<RecordedGame<G>, String>> {
    let (file, wanted, mut count) = (args.file.display(), args.game.unwrap_or(1), 0);
    while let Some((number, game)) = games.next().transpose()? {
        if number == wanted {
            if args.game.is_none() && games.next().is_some() {
                out::warn(prefs, say!(prefs, "viewer-first-only", file = file));
            }
            return Ok(game);
        }
        count = number;
    }
    Ok(Err(say!(prefs, "viewer-no-such-game", file = file, number = wanted, count = count)))
}

/// The only game, or the one that the user picks. `None` if they leave.
fn pick<G: GameText>(
    prefs: &Prefs,
    mut games: impl Iterator<Item = Result<Numbered<G>>>,
) -> Result<Option<Result<RecordedGame<G>, String>>> {
    let (mut listed, mut console) = (Vec::new(), Console::open(prefs));
    loop {
        let page = games.by_ref().take(PAGE).collect::<Result<Vec<_>>>()?;
        if listed.is_empty() && page.len() == 1 {
            return Ok(page.into_iter().next().map(|(_, game)| game));
        }
        for (number, game) in &page {
            let line = game.as_ref().map_or_else(Clone::clone, |it| viewer::heading(prefs, it));
            out::line(style::excerpt(&format!("{number:>4}  {line}"), style::COLUMNS - 1))?;
        }
        listed.extend(page);
        // An empty answer asks for the next page.
        let read = |line: &str| match listed.iter().position(|it| it.0.to_string() == line) {
            None if !line.is_empty() => Err(say!(prefs, "viewer-pick-from", most = listed.len())),
            index => Ok(index),
        };
        match console.question(&say!(prefs, "viewer-pick"), &read)? {
            Some(Some(index)) => return Ok(Some(listed.swap_remove(index).1)),
            Some(None) => {}
            None => return Ok(None),
        }
    }
}

fn take_over<G: GameFlags>(prefs: &Prefs, TakeOver { played, seat, level }: TakeOver<G>) -> Result {
    let seated = SeatedMatch::against_bots(prefs, played, seat, level);
    let mut saved = SavedMatch::autosave(seated.context(), G::COMMAND);
    let options = PromptOptions { flags: None, existing: Existing::Keep, has_coach: false };
    play::leave(&prompt::play(seated, &mut saved, &options, |_| Ok(()))?, &saved)
}

/// Prints the reply that `play --json` would have ended with.
fn print_json<G: GameText>(prefs: &Prefs, game: &RecordedGame<G>) -> Result {
    let recorded = game.record.as_ref().map(|record| record.played().clone());
    let end = recorded.or_else(|| Match::at_node(&game.tree, game.tree.end().id()));
    let end = end.ok_or_else(|| Failure::Bad(say!(prefs, "viewer-no-position")))?;
    let (seating, history) = (Seating::of(prefs, game), end.history());
    // A reply has the events since a person last typed.
    let typed = history.iter().rposition(|ply| seating.is_person(ply.seat)).unwrap_or(0);
    let mut played = end.at(typed);
    let events = history[typed..].iter().flat_map(|ply| played.apply(ply.seat, ply.action.clone()));
    let events: Vec<_> = events.flatten().collect();
    out::json(&json::current(MatchContext::new(prefs, &end, &seating), &events))
}

/// Prints a record as the transcript of its game.
fn print_record<G: GameText>(prefs: &Prefs, record: &Record<G>) -> Result {
    let seating = Seating::recorded(prefs, record.players());
    let end = MatchContext::new(prefs, record.played(), &seating);
    // The viewer never changes, so that an unfinished game gives away no other hand.
    let (viewer, seating) = (end.viewer(), seating.spectated());
    let end = MatchContext { seating: &seating, ..end };
    let draw = |context: MatchContext<'_, _>| out::line(format!("\n{}", G::draw(context, viewer)));
    let mut played = end.played.at(0);
    for ply in end.played.history() {
        draw(MatchContext { played: &played, ..end })?;
        let Ok(step) = Step::take(&mut played, ply.seat, ply.action.clone()) else { break };
        for line in G::describe_step(MatchContext { played: &played, ..end }, &step) {
            out::line(style::wrap(&line))?;
        }
    }
    draw(end)?;
    out::line(wording::ending_in_full(end).unwrap_or_else(|| say!(prefs, "unfinished")))
}
