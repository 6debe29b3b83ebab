//! `replay`.

use std::{iter, ops::ControlFlow, path::PathBuf};

use arena::{Match, Record};
use clap::Args;
use common::{Game, Level, Seat, text::tidy};
use ui::{
    play::{
        context::{MatchContext, Step},
        game_text::GameText,
        json,
        seated::SeatedMatch,
        wording,
    },
    prompt::line::Input,
    say,
    setup::seating::Seating,
    study::{
        game_tree::GameTree,
        viewer::{
            Viewer, ViewerRequest, {self},
        },
    },
    text::{
        prefs::Prefs,
        style::{
            STRONG, {self},
        },
    },
};

use super::{
    game_files::{
        AnyTree, GameFiles, {self},
    },
    game_flags::GameFlags,
    play,
    prompt::{
        PromptOptions, {self},
    },
};
use crate::{
    failure::{Failure, Result},
    storage::{files::Existing, input, saved_match::SavedMatch},
    terminal::{console::Console, out},
};

/// How many games of a collection are offered at a time.
const PAGE: usize = 20;

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Examples:\n  replay game.jsonl\n  replay 3")]
pub struct ReplayArgs<Shown: Args, Files: Args> {
    /// A record, PGN, SGF or a number from `games`; - for standard input
    pub file: PathBuf,
    /// Which game of the file, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    game: Option<u32>,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    pub shown: Shown,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &ReplayArgs<impl Args, impl GameFiles<G>>) -> Result {
    let is_viewed = prefs.is_interactive() && !input::is_stdin(&args.file);
    let tree = match args.game {
        None if is_viewed => pick(prefs, args)?,
        number => Some(numbered(prefs, args, number)?),
    };
    let Some(tree) = tree else { return Ok(()) };
    let seating = tree.seating(prefs);
    match tree.record() {
        _ if prefs.is_json() => {
            let played = tree.played(&vec![0; tree.length_after(&[])]);
            let played = played.ok_or_else(|| Failure::Bad(say!(prefs, "viewer-no-position")))?;
            let end = MatchContext::new(prefs, &played, &seating);
            out::json(&json::current(end, &last_events(end)))
        }
        Some(record) if !is_viewed => print_record(prefs, record, &seating),
        _ => view(prefs, &*tree, is_viewed),
    }
}

/// The game of that number, or else the first, with a warning if there are more.
fn numbered<G: GameFlags>(
    prefs: &Prefs,
    args: &ReplayArgs<impl Args, impl GameFiles<G>>,
    number: Option<u32>,
) -> Result<AnyTree<G>> {
    let (file, wanted, mut count, mut found) = (args.file.display(), number.unwrap_or(1), 0, None);
    game_files::each_game(prefs, &args.file, &args.files, &mut |game| {
        count += 1;
        if count == wanted {
            found = Some(game);
        } else if count > wanted {
            out::warn(prefs, say!(prefs, "viewer-first-only", file = file));
        }
        Ok(if count >= number.unwrap_or(2) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    })?;
    let missing =
        || Err(say!(prefs, "viewer-no-such-game", file = file, number = wanted, count = count));
    found.unwrap_or_else(missing).map_err(Failure::Bad)
}

/// The only game, or the one that the user picks. `None` if they leave.
fn pick<G: GameFlags>(
    prefs: &Prefs,
    args: &ReplayArgs<impl Args, impl GameFiles<G>>,
) -> Result<Option<AnyTree<G>>> {
    let (mut games, mut listed, mut console) = (Vec::new(), 0, Console::open(prefs));
    let mut offer = |games: &[Result<AnyTree<G>, String>]| -> Result<_> {
        for (game, number) in
            games.iter().zip(1..).skip(std::mem::replace(&mut listed, games.len()))
        {
            let line =
                game.as_ref().map_or_else(Clone::clone, |tree| viewer::heading(prefs, &**tree));
            out::line(style::excerpt(&format!("{number:>4}  {line}"), style::COLUMNS - 1))?;
        }
        loop {
            let Input::Line(line) = console.ask(&(say!(prefs, "viewer-pick") + " "))? else {
                return Ok(ControlFlow::Break(None));
            };
            match (tidy(&line).as_str(), tidy(&line).parse::<usize>()) {
                ("", _) => return Ok(ControlFlow::Continue(())),
                ("q" | "quit" | "退出" | "離開", _) => return Ok(ControlFlow::Break(None)),
                (_, Ok(number)) if (1..=games.len()).contains(&number) => {
                    return Ok(ControlFlow::Break(Some(number)));
                }
                _ => out::line(say!(prefs, "viewer-pick-from", most = games.len()))?,
            }
        }
    };
    let mut answer = ControlFlow::Continue(());
    game_files::each_game(prefs, &args.file, &args.files, &mut |game| {
        games.push(game);
        if games.len().is_multiple_of(PAGE) {
            answer = offer(&games)?;
        }
        Ok(answer.map_break(drop))
    })?;
    while answer.is_continue() {
        answer = if games.len() == 1 { ControlFlow::Break(Some(1)) } else { offer(&games)? };
    }
    answer
        .break_value()
        .flatten()
        .map(|number| games.swap_remove(number - 1).map_err(Failure::Bad))
        .transpose()
}

fn view<G: GameFlags>(prefs: &Prefs, tree: &dyn GameTree<G>, is_asked: bool) -> Result {
    let (mut viewer, mut console) = (Viewer::new(prefs, tree), Console::open(prefs));
    out::line(prefs.paint(STRONG, viewer::heading(prefs, tree)))?;
    out::line(viewer.page())?;
    loop {
        let request = match is_asked.then(|| console.ask(&viewer.prompt())).transpose()? {
            None => ViewerRequest::PrintAll,
            Some(Input::Line(line)) => viewer.respond(&line),
            Some(Input::TooLong) => ViewerRequest::Print(say!(prefs, "too-long")),
            Some(Input::End) => ViewerRequest::Leave,
        };
        match request {
            ViewerRequest::Print(text) => console.print(&text)?,
            ViewerRequest::FindMistake => {
                console.show_status(&say!(prefs, "viewer-looking"))?;
                console.print(&viewer.next_mistake())?;
            }
            ViewerRequest::PrintAll => {
                return iter::from_fn(|| viewer.next_page()).try_for_each(out::line);
            }
            ViewerRequest::TakeOver { played, seat, level } => {
                drop(console);
                return take_over(prefs, *played, seat, level);
            }
            ViewerRequest::Leave => return Ok(()),
        }
    }
}

fn take_over<G: GameFlags>(
    prefs: &Prefs,
    played: Match<G>,
    seat: Seat,
    level: Option<Level>,
) -> Result {
    let seated = SeatedMatch::against_bots(prefs, played, seat, level);
    let mut saved = SavedMatch::autosave(seated.context(), G::COMMAND);
    let options = PromptOptions { flags: None, existing: Existing::Keep, has_coach: false };
    play::leave(&prompt::play(seated, &mut saved, &options, |_| Ok(()))?, &saved)
}

/// The events of the last reply: those since a person last typed.
fn last_events<G: Game>(end: MatchContext<'_, G>) -> Vec<G::Event> {
    let history = end.played.history();
    let typed = history.iter().rposition(|ply| end.seating.is_person(ply.seat)).unwrap_or(0);
    let mut played = end.played.at(typed);
    let events = history[typed..].iter().flat_map(|ply| played.apply(ply.seat, ply.action.clone()));
    events.flatten().collect()
}

fn print_record<G: GameText>(prefs: &Prefs, record: &Record<G>, seating: &Seating) -> Result {
    let end = MatchContext::new(prefs, record.played(), seating);
    out::line(prefs.paint(STRONG, viewer::heading(prefs, record)))?;
    // One view throughout, so that an unfinished game gives away no other hand.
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
