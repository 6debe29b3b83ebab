//! `solve` and `check`, of 24 points.

use std::str::FromStr;

use point24_core::{HandError, Puzzle, Rules};
use pyo3::{prelude::*, types::PyString};
use ui::games::point24::{marking::Marked, setup, solving::Solved};

use crate::{
    errors::{bad_setup, bad_value},
    json,
    options::ENGLISH,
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
    let (py, hand, rules) = (cards.py(), numbers(cards)?, named(rules)?);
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
    let puzzle = Puzzle::new(numbers, target).with_rules(named(rules)?);
    json::to_python(py, &py.detach(|| Marked::new(puzzle, answer, extract)))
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

fn named(rules: &str) -> PyResult<Rules> {
    serde_json::from_value(rules.to_lowercase().into())
        .map_err(|e| bad_value(format!("rules: {e}")))
}
