//! `solve`, `check` and `deal`, of 24 points.

use std::str::FromStr;

use point24_core::{Dealer, Grade, HandError, Puzzle, Solved};
use pyo3::{
    prelude::*,
    types::{PyList, PyString},
};
use serde::de::DeserializeOwned;
use ui::games::point24::{dealing, marking::Marked, setup};

use crate::{
    errors::{bad_setup, bad_value},
    json,
    options::{self, ENGLISH},
};

/// Solves a hand, as `point24 solve --json` does: the simplest solution, or `all`.
#[pyfunction]
#[pyo3(signature = (cards, *, target=24, rules="classic", all=false))]
pub fn solve<'py>(
    cards: &Bound<'py, PyAny>,
    target: i64,
    rules: &str,
    all: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, hand, rules) = (cards.py(), numbers(cards)?, named("rules", rules)?);
    json::to_python(py, &py.detach(|| Solved::new(hand, target, rules, all)))
}

/// Judges an answer, as `point24 check --json` does. `extract` finds it in a longer response.
#[pyfunction]
#[pyo3(signature = (cards, answer, *, target=24, rules="classic", extract=false))]
pub fn check<'py>(
    cards: &Bound<'py, PyAny>,
    answer: &str,
    target: i64,
    rules: &str,
    extract: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let (py, numbers) = (cards.py(), numbers::<point24_core::Numbers>(cards)?);
    let puzzle = Puzzle::new(numbers, target).with_rules(named("rules", rules)?);
    let mark =
        py.detach(|| if extract { puzzle.mark_response(answer) } else { puzzle.mark(answer) });
    json::to_python(py, &Marked::new(&ENGLISH, None, &mark))
}

#[derive(FromPyObject)]
pub enum Target {
    One(i64),
    Range([i64; 2]),
}

/// Deals tasks with their answers, as `point24 deal --json` does.
///
/// `target` is a number, or the lowest and the highest to draw from. No task comes twice unless there
/// are too few, which raises a warning.
#[pyfunction]
#[pyo3(signature = (count=20, *, seed=None, numbers=None, max_card=None, target=None, rules="classic", difficulty=None, school=false))]
#[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
pub fn deal<'py>(
    py: Python<'py>,
    count: usize,
    seed: Option<&Bound<'py, PyAny>>,
    numbers: Option<usize>,
    max_card: Option<u32>,
    target: Option<Target>,
    rules: &str,
    difficulty: Option<&str>,
    school: bool,
) -> PyResult<Bound<'py, PyList>> {
    /// So many tasks are solved between two looks for Ctrl-C.
    const BATCH: usize = 100;
    let targets = target.map(|target| match target {
        Target::One(target) => target..=target,
        Target::Range([low, high]) => low..=high,
    });
    let difficulty = difficulty.map(|name| named::<Grade>("difficulty", name)).transpose()?;
    let (rules, seed) = (named("rules", rules)?, options::seed(py, seed)?);
    let dealer = Dealer::default().with_rules(rules).with_school(school).with_grade(difficulty);
    let dealer = dealer.with_numbers(numbers).with_max_card(max_card).with_targets(targets);
    let deal = py.detach(|| dealer.deal(count, seed));
    let deal = deal.map_err(|error| bad_value(dealing::refusal(&ENGLISH, error)))?;
    if let Some(warning) = dealing::warning(&ENGLISH, &deal) {
        options::warn(py, &warning)?;
    }
    let (tasks, mut hands) = (PyList::empty(py), deal.solved());
    loop {
        let batch: Vec<_> = py.detach(|| hands.by_ref().take(BATCH).collect());
        if batch.is_empty() {
            return Ok(tasks);
        }
        tasks.call_method1("extend", (json::to_python(py, &batch)?,))?;
        py.check_signals()?;
    }
}

fn numbers<T: FromStr<Err = HandError>>(cards: &Bound<'_, PyAny>) -> PyResult<T> {
    /// More than any hand has, so that an endless iterator is refused as too many.
    const ENOUGH: usize = 100;
    let words: Vec<_> = match cards.cast::<PyString>() {
        Ok(text) => vec![text.to_string()],
        Err(_) => {
            let words = cards.try_iter()?.take(ENOUGH).map(|card| Ok(card?.to_string()));
            words.collect::<PyResult<_>>()?
        }
    };
    setup::numbers(&ENGLISH, &words.join(" ")).map_err(bad_setup)
}

/// The value of a keyword that takes one of a few names.
fn named<T: DeserializeOwned>(keyword: &str, name: &str) -> PyResult<T> {
    serde_json::from_value(name.to_lowercase().into())
        .map_err(|error| bad_value(format!("{keyword}: {error}")))
}
