//! The native half of `review`. A game comes as the text of a file, and goes the way that it does in
//! the command: through the loader, the judge and the report.

use std::{
    ops::ControlFlow,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use common::Level;
use engines::Engine;
use pyo3::prelude::*;
use serde::Serialize;
use serde_json::Value;
use ui::{
    files::{ReadOptions, RecordedGame},
    play::MatchContext,
    report::review::{Subject, notes, page, text},
    say,
    setup::Seating,
    study::{SharedJudge, export, judge},
    text::style,
};

use crate::{
    errors::{bad_value, engine_failed},
    files,
    games::{Playable, named},
    interrupt, json,
    options::{self, ENGLISH},
    players,
};

/// A review in each of the forms that the command gives.
#[derive(Serialize)]
struct Reviewed {
    fields: Value,
    text: String,
    html: Option<String>,
    annotated: Option<String>,
}

/// Reviews the game in `file`, which is number `number` of the file that it came from.
#[pyfunction]
pub fn _review<'py>(
    name: &str,
    file: &Bound<'py, PyAny>,
    number: u64,
    level: Option<i64>,
    engine: Option<&str>,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, level) = (file.py(), options::level(level)?);
    let (stop, engine) = (Arc::<AtomicBool>::default(), engine.map(players::engine).transpose()?);
    let is_stopped = stop.clone();
    let reviewed = named!(name, G => {
        let options = ReadOptions { is_scored: true, ..ReadOptions::default() };
        let game = files::first_game::<G>("game", file, options)?;
        interrupt::run(py, &stop, move || review(game, number, level, engine, &is_stopped))?
    })?;
    json::to_python(py, &reviewed)
}

fn review<G: Playable>(
    game: RecordedGame<G>,
    number: u64,
    level: Option<Level>,
    engine: Option<Engine>,
    stop: &AtomicBool,
) -> PyResult<Reviewed> {
    let prefs = &*ENGLISH;
    let make_report = G::REPORT.ok_or_else(|| bad_value(say!(prefs, "review-no-rules")))?;
    let export = game.record.as_ref().and_then(|record| {
        export::tree(MatchContext::new(prefs, record.played(), &Seating::of(prefs, &game)))
    });
    let mut subject = Subject::of_file(prefs, game);
    if subject.length() > G::KIND.most_actions() {
        let most = style::count(G::KIND.most_actions() as u64);
        return Err(bad_value(say!(prefs, "review-too-long", number, most)));
    }
    subject.judge = match engine {
        Some(engine) => Some(outside_judge(&engine, level)?),
        None => G::judge(level),
    };
    let go_on = |_| match stop.load(Ordering::Relaxed) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    };
    let verdicts = subject.judge(prefs, &|_| true, &go_on);
    let verdicts = verdicts.map_err(|error| engine_failed(judge::failure(prefs, &error)))?;
    let has_page = subject.length() <= page::MOST_ACTIONS;
    let report = make_report(prefs, &subject, &verdicts, has_page);
    let page = || page::head(prefs, &report.title) + &page::game(prefs, number, &report);
    Ok(Reviewed {
        fields: report.json(number),
        text: text::screens(prefs, &report).join("\n\n"),
        html: has_page.then(page),
        annotated: notes::annotated(prefs, subject, export, &verdicts),
    })
}

/// Starts the engine. Its lines are put into words as those of the game's own search are.
fn outside_judge<G: Playable>(engine: &Engine, level: Option<Level>) -> PyResult<SharedJudge<G>> {
    let own = G::judge(level).filter(|_| G::KIND.is_board());
    let own = own.ok_or_else(|| bad_value("an engine can judge only chess and Go"))?;
    let evaluator = engine.evaluator::<G>(level).map_err(engine_failed)?;
    Ok(own.with_evaluator(Box::new(move || Box::new(evaluator.clone()))))
}
