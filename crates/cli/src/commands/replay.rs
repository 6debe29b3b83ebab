//! The `replay` command, which shows a recorded game in the viewer, as a transcript or as JSON.

use std::path::PathBuf;

use arena::{Match, Record};
use clap::Args;
use ui::{
    files::{ReadOptions, RecordedGame},
    play::{GameText, MatchContext, SeatedMatch, Step, json, wording},
    say,
    setup::Seating,
    study::viewer::{self, Task, Viewer},
    text::{
        Prefs,
        style::{self, STRONG},
    },
};

use super::{
    GameFlags,
    engine::EngineArg,
    play,
    prompt::{self, Copies, PromptOptions},
};
use crate::{
    failure::{Failure, Result},
    storage::{
        Existing, SavedMatch, files,
        game_files::{self, Numbered},
        input, save_folder,
    },
    terminal::{Console, out},
};

/// How many games of a collection are offered at a time.
const PAGE: usize = 20;

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Examples:\n  replay game.jsonl\n  replay 3")]
pub struct ReplayArgs {
    /// A record, PGN, SGF or a number from `games`; - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    engine: EngineArg,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &ReplayArgs, options: ReadOptions) -> Result {
    let path = save_folder::resolve(prefs, G::COMMAND, &args.file)?;
    let mut games = game_files::read::<G>(prefs, &path, options)?;
    let is_viewed = prefs.is_interactive() && !input::is_stdin(&path);
    let (number, game) = if is_viewed {
        pick(prefs, games)?
    } else {
        let first = games.next().ok_or(Failure::Negative)??;
        if games.next().is_some() {
            out::warn(prefs, say!(prefs, "viewer-first-only", file = args.file.display()));
        }
        first
    };
    let game = game.and_then(|game| viewer::within_limit(prefs, game)).map_err(Failure::Bad)?;
    match &game.record {
        _ if prefs.is_json() => print_json(prefs, &game),
        Some(record) if !is_viewed => {
            out::line(prefs.paint(STRONG, viewer::heading(prefs, &game)))?;
            print_record(prefs, record)
        }
        _ => {
            files::protect(&path);
            let judge = args.engine.judge::<G>(prefs, None)?;
            view(prefs, Viewer::new(prefs, (number, game), judge, is_viewed), &args.engine)
        }
    }
}

/// The only game, or the one that the user picks.
fn pick<G: GameText>(
    prefs: &Prefs,
    mut games: impl Iterator<Item = Result<Numbered<G>>>,
) -> Result<Numbered<G>> {
    let (mut listed, mut console) = (Vec::new(), Console::open(prefs));
    loop {
        let mut page = games.by_ref().take(PAGE).collect::<Result<Vec<_>>>()?;
        if listed.is_empty() && page.len() <= 1 {
            return page.pop().ok_or(Failure::Negative);
        }
        for (number, game) in &page {
            let line = game.as_ref().map_or_else(Clone::clone, |it| viewer::heading(prefs, it));
            out::line(style::excerpt(&format!("{number:>4}  {line}"), style::COLUMNS - 1))?;
        }
        let prompt = if page.len() == PAGE { "viewer-pick" } else { "viewer-pick-last" };
        listed.extend(page);
        // An empty answer asks for the next page.
        let read = |line: &str| match listed.iter().position(|it| it.0.to_string() == line) {
            None if !line.is_empty() => Err(say!(prefs, "viewer-pick-from")),
            index => Ok(index),
        };
        if let Some(index) = console.question(&say!(prefs, prompt), &read)?.ok_or(Failure::Left)? {
            return Ok(listed.swap_remove(index));
        }
    }
}

fn view<G: GameFlags>(prefs: &Prefs, mut viewer: Viewer<'_, G>, engine: &EngineArg) -> Result {
    let (mut console, mut copies) = (Console::open(prefs), Copies::new(Existing::Keep));
    let seated = loop {
        match console.converse(&mut viewer)?.ok_or(Failure::Left)? {
            Task::TakeOver { played, seat, level } => {
                break SeatedMatch::against_bots(prefs, played, seat, level);
            }
            Task::Save { file, contents } => {
                let words = |failure: Failure| failure.words(prefs);
                viewer.saved(copies.write(&file, contents, None).map_err(words));
            }
        }
    };
    drop(console);
    let mut saved = SavedMatch::autosave(seated.context(), G::COMMAND);
    let options = PromptOptions { flags: None, existing: Existing::Keep, engine: engine.clone() };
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
    let (viewer, seating) = (end.replay_viewer(G::KIND.has_secrets()), seating.spectated());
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
