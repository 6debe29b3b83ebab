//! Showing a saved game.

use std::path::PathBuf;

use clap::Args;
use common::{Game, text::tidy};
use ui::{
    say,
    session::{
        context::{MatchContext, Step},
        game_text::GameText,
        json,
        line::Input,
        seating::Seating,
        wording,
    },
    text::{prefs::Prefs, style},
};

use super::game_flags::GameFlags;
use crate::{
    failure::Result,
    storage::{save_file, save_folder},
    terminal::{console::Console, out},
};

#[derive(Args, Debug)]
#[group(skip)]
#[command(after_help = "Example:\n  replay game.jsonl")]
pub struct ReplayArgs<Shown: Args> {
    /// The record, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub shown: Shown,
}

pub fn run<G: GameFlags>(prefs: &Prefs, args: &ReplayArgs<impl Args>) -> Result {
    let record =
        save_file::open_record::<G>(prefs, &save_folder::resolve(prefs, G::COMMAND, &args.file)?)?;
    let seating = Seating::recorded(prefs, record.players());
    let end = MatchContext::new(prefs, record.played(), &seating);
    if prefs.is_json() {
        out::json(&json::current(end, &last_events(end)))
    } else {
        show(prefs, end)
    }
}

/// The events of the last reply: those since a person last typed.
fn last_events<G: Game>(end: MatchContext<'_, G>) -> Vec<G::Event> {
    let history = end.played.history();
    let typed = history.iter().rposition(|ply| end.seating.is_person(ply.seat)).unwrap_or(0);
    let mut played = end.played.at(typed);
    let events = history[typed..].iter().flat_map(|ply| played.apply(ply.seat, ply.action.clone()));
    events.flatten().collect()
}

fn show<G: GameText>(prefs: &Prefs, end: MatchContext<'_, G>) -> Result {
    let (history, seed) = (end.played.history(), end.played.seed());
    let title = prefs.paint(style::STRONG, wording::title::<G>(prefs));
    out::line(say!(prefs, "replay-welcome", title = title, seed = seed, actions = history.len()))?;
    // One view throughout, so that an unfinished game gives away no other hand.
    let (viewer, seating) = (end.viewer(), end.seating.spectated());
    let end = MatchContext { seating: &seating, ..end };
    let draw = |context: MatchContext<'_, _>| out::line(format!("\n{}", G::draw(context, viewer)));
    let mut played = end.played.at(0);
    let mut console = prefs.is_interactive().then(|| Console::open(prefs));
    for (ply, number) in history.iter().zip(1..) {
        draw(MatchContext { played: &played, ..end })?;
        if let Some(pager) = &mut console {
            let prompt =
                say!(prefs, "replay-prompt", number = number, actions = history.len()) + " ";
            match pager.ask(&prompt)? {
                Input::Line(line) if tidy(&line).is_empty() => {}
                Input::Line(line) if tidy(&line).eq_ignore_ascii_case("a") => console = None,
                _ => return Ok(()),
            }
        }
        let Ok(step) = Step::take(&mut played, ply.seat, ply.action.clone()) else { break };
        for line in G::describe_step(MatchContext { played: &played, ..end }, &step) {
            out::line(style::wrap(&line))?;
        }
    }
    draw(end)?;
    out::line(wording::ending_in_full(end).unwrap_or_else(|| say!(prefs, "unfinished")))
}
