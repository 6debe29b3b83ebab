use std::{sync::Mutex, time::Instant};

use arena::{Forfeit, ForfeitCause};
use board_core::go::{Action, GoGame, Move, Position, SearchBot, View};
use common::{ActionValue, Effort, Evaluator, Seed};

use super::link::Link;
use crate::{
    engine::Engine,
    error::bad_answer,
    evaluator::{Analyse, Found},
    program::lock,
};

/// The visits to wait for in a position, by level.
pub const VISITS: [u64; 8] = [4, 10, 25, 50, 100, 250, 800, 3_000];

/// The analysis commands in order of preference, each with the `winrate` that means a sure win.
const DIALECTS: [(&str, f64); 2] = [("kata-analyze", 1.0), ("lz-analyze", 10_000.0)];

/// How often the engine reports, in hundredths of a second.
const INTERVAL: u32 = 2;

pub struct Analyst {
    engine: Engine,
    /// The program, and its entry in [`DIALECTS`].
    running: Mutex<Option<(Link, (&'static str, f64))>>,
}

impl Analyst {
    pub fn new(engine: &Engine) -> Self {
        Self { engine: engine.clone(), running: Mutex::default() }
    }

    /// The best move for the side to move.
    fn search(&self, position: &Position, visits: u64) -> Result<ActionValue<Action>, Forfeit> {
        let mut running = lock(&self.running);
        let (link, (command, sure_win)) =
            running.as_mut().ok_or_else(|| Forfeit::new(ForfeitCause::Silent, ""))?;
        link.show(position, None)?;
        link.require(&format!("{command} {} {INTERVAL}", position.turn().letter()))?;
        let report = self.await_report(link, visits)?;
        // Any command ends the analysis.
        link.require("name")?;
        let mut candidates: Vec<_> = candidates(&report).collect();
        candidates.sort_by_key(|words| number(words, "order").map(|order| order as u64));
        // The engine's ko rule may allow a move that ours does not.
        let best = candidates.iter().find_map(|words| value(words, position, *sure_win));
        best.ok_or_else(|| bad_answer(&report))
    }

    /// The first report with enough visits. An engine with a lower limit of its own stops adding
    /// visits, and then its last report is taken after the timeout.
    fn await_report(&self, link: &mut Link, wanted: u64) -> Result<String, Forfeit> {
        let (mut report, mut visits) = (None, 0.0);
        let mut deadline = Instant::now() + self.engine.timeout;
        while visits < wanted as f64 {
            let line = match link.program.receive(deadline) {
                Ok(line) => line,
                Err(late) if late.cause() == ForfeitCause::Late && report.is_some() => break,
                Err(forfeit) => {
                    link.program.abandon();
                    return Err(forfeit);
                }
            };
            // KataGo repeats a move's visits for each of its mirror images.
            let distinct = candidates(&line).filter(|words| !words.contains(&"isSymmetryOf"));
            let total: f64 = distinct.filter_map(|words| number(&words, "visits")).sum();
            if total > visits {
                (report, visits) = (Some(line), total);
                deadline = Instant::now() + self.engine.timeout;
            }
        }
        Ok(report.unwrap_or_default())
    }
}

/// Splits a report into each move's words, such as `move D4 visits 9 winrate 0.5 pv D4 Q16`.
fn candidates(report: &str) -> impl Iterator<Item = Vec<&str>> {
    report.split("info ").skip(1).map(|text| text.split_whitespace().collect())
}

fn after<'a>(words: &[&'a str], key: &str) -> impl Iterator<Item = &'a str> {
    words.iter().copied().skip_while(move |&word| word != key).skip(1)
}

fn number(words: &[&str], key: &str) -> Option<f64> {
    after(words, key).next()?.parse().ok().filter(|number: &f64| number.is_finite())
}

/// A candidate's value, if it can be read and its move is legal.
fn value(words: &[&str], position: &Position, sure_win: f64) -> Option<ActionValue<Action>> {
    let mut ahead = position.clone();
    let mut play = |word: &str| word.parse::<Move>().ok().filter(|&mv| ahead.play(mv).is_ok());
    let action = play(after(words, "move").next()?)?.into();
    let win_rate =
        Some(number(words, "winrate")? / sure_win).filter(|rate| (0.0..=1.0).contains(rate))?;
    let line = after(words, "pv").skip(1).map_while(play).map(Action::from);
    let value = ActionValue::new(action, win_rate).with_line(line);
    Some(number(words, "scoreLead").into_iter().fold(value, ActionValue::with_score))
}

impl Analyse<GoGame> for Analyst {
    fn start(&self) -> Result<(), Forfeit> {
        let mut link = Link::start(&self.engine)?;
        for dialect in DIALECTS {
            if link.ask(&format!("known_command {}", dialect.0))?.is_ok_and(|is| is == "true") {
                *lock(&self.running) = Some((link, dialect));
                return Ok(());
            }
        }
        Err(Forfeit::new(ForfeitCause::Missing, "it knows neither kata-analyze nor lz-analyze"))
    }

    fn best(&self, view: &View<'_>, visits: u64) -> Found<GoGame> {
        if view.may_act() && view.count().is_none() {
            return self.search(view.position(), visits).map(Some);
        }
        // GTP cannot agree on dead stones, so our own bot evaluates a game that is being counted.
        Ok(SearchBot::default().evaluate_best(*view, Effort::Usual, &mut Seed::default().chance()))
    }

    fn value_of(&self, view: &View<'_>, action: &Action, visits: u64) -> Found<GoGame> {
        let mut next = view.position().clone();
        let played = next.legal_moves().find(|&legal| Action::from(legal) == *action);
        if played.is_none_or(|played| next.play(played).is_err()) {
            return Ok(None);
        }
        let reply = self.search(&next, visits)?;
        let line = [reply.action()].into_iter().chain(reply.line()).cloned();
        let value = ActionValue::new(action.clone(), 1.0 - reply.value()).with_line(line);
        Ok(Some(reply.score().into_iter().fold(value, |value, lead| value.with_score(-lead))))
    }
}
