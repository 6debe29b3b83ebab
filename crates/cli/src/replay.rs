//! Showing a saved game.

use std::path::Path;

use arena::Record;
use common::{Game, text::tidy};

use crate::{
    args::ReplayArgs,
    console::{Console, Input},
    failure::Result,
    files,
    front::Front,
    out, play, save, say,
    scene::{Scene, Step},
    seating::Seating,
    style,
};

/// Reads a record from a file, or from standard input for `-`.
pub fn open_record<G: Game>(path: &Path) -> Result<Record<G>> {
    save::read_record(files::open_text(path)?, path)
}

pub(crate) fn run<F: Front>(args: &ReplayArgs<F::Flags>) -> Result {
    let record = open_record::<F::Game>(&args.file)?;
    let seating = Seating::recorded(record.players());
    let end = Scene { played: record.played(), seating: &seating };
    if out::is_json() {
        out::json(&play::state::<F>(end, &last_events(end)))
    } else if F::watch(&record, &args.flags)?.is_continue() {
        show::<F>(end)
    } else {
        Ok(())
    }
}

/// The events of the last reply: those since a person last typed.
fn last_events<G: Game>(end: Scene<'_, G>) -> Vec<G::Event> {
    let history = end.played.history();
    let typed = history.iter().rposition(|ply| end.seating.is_person(ply.seat)).unwrap_or(0);
    let mut played = end.played.at(typed);
    let events = history[typed..].iter().flat_map(|ply| played.apply(ply.seat, ply.action.clone()));
    events.flatten().collect()
}

fn show<F: Front>(end: Scene<'_, F::Game>) -> Result {
    let (history, seed) = (end.played.history(), end.played.seed());
    let title = style::paint(style::STRONG, play::title::<F>());
    out::line(say!("replay-welcome", title = title, seed = seed, actions = history.len()))?;
    // One view throughout, so that an unfinished game gives away no other hand.
    let (viewer, seating) = (end.viewer(), end.seating.spectated());
    let end = Scene { seating: &seating, ..end };
    let draw = |scene: Scene<'_, _>| out::line(format!("\n{}", F::draw(scene, viewer)));
    let mut played = end.played.at(0);
    let mut console = out::is_interactive().then(Console::open);
    for (ply, number) in history.iter().zip(1..) {
        draw(Scene { played: &played, ..end })?;
        if let Some(pager) = &mut console {
            let prompt = say!("replay-prompt", number = number, actions = history.len()) + " ";
            match pager.ask(&prompt)? {
                Input::Line(line) if tidy(&line).is_empty() => {}
                Input::Line(line) if tidy(&line).eq_ignore_ascii_case("a") => console = None,
                _ => return Ok(()),
            }
        }
        let Ok(step) = Step::take(&mut played, ply.seat, ply.action.clone()) else { break };
        for line in F::tell(Scene { played: &played, ..end }, &step) {
            out::line(style::wrap(&line))?;
        }
    }
    draw(end)?;
    out::line(play::ending::<F>(end).unwrap_or_else(|| say!("unfinished")))
}
