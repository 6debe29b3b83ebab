//! From keywords to the start of a game.

use std::{ffi::CString, num::NonZeroUsize, sync::LazyLock};

use arena::Match;
use common::{Level, Seed};
use pyo3::{
    exceptions::{PyTypeError, PyUserWarning},
    prelude::*,
    types::{PyDict, PyString},
};
use serde_json::{Map, Value};
use ui::{
    games::{BOARD_CATALOGUES, beetle, pacman, point24, sevens},
    text::{Language, Prefs},
};

use crate::{
    errors::{bad_setup, bad_value},
    games::Playable,
    json,
};

/// Messages to a programmer are in English, as Python's own are.
pub static ENGLISH: LazyLock<Prefs> = LazyLock::new(|| {
    let others = [beetle::CATALOGUE, pacman::CATALOGUE, point24::CATALOGUE, sevens::CATALOGUE];
    Prefs::new(Language::English, &[BOARD_CATALOGUES, &others].concat())
});

/// The seed given, as a number or as the text that summaries hold, or else a fresh one.
pub fn seed(py: Python<'_>, given: Option<&Bound<'_, PyAny>>) -> PyResult<Seed> {
    match given {
        Some(given) if given.is_instance_of::<PyString>() => given.extract::<String>()?,
        Some(given) => py.import("operator")?.call_method1("index", (given,))?.to_string(),
        // Not `random`, which a program may have seeded, and which forked workers would share.
        None => py.import("secrets")?.call_method1("randbits", (63,))?.to_string(),
    }
    .parse()
    .map_err(bad_value)
}

/// The game's options that the keywords give, and the number of seats if that is among them.
pub fn read<G: Playable>(
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<(G::Options, Option<usize>)> {
    let (mut fields, mut file, mut seats) = (Map::new(), None, None);
    for (keyword, value) in keywords.into_iter().flatten().filter(|(_, value)| !value.is_none()) {
        let keyword: String = keyword.extract()?;
        if Some(&*keyword) == G::FILE_OPTION {
            file = Some(value);
        } else if keyword == "seats" {
            seats = Some(value.extract::<usize>()?);
        } else {
            let value = json::from_python(&value);
            let value = value.map_err(|_| bad_value(format!("{keyword} cannot be that")))?;
            fields.insert(keyword.clone(), accepted::<G>(&keyword, value)?);
        }
    }
    // Every game's table can be sized, and some have an option of their own for it.
    if let Some(Ok(seats)) = seats.map(|seats| accepted::<G>("seats", seats.into())) {
        fields.insert("seats".to_owned(), seats);
    }
    let mut options = serde_json::from_value(fields.into()).map_err(bad_value)?;
    if let Some(file) = file {
        G::read_file(&mut options, &file)?;
    }
    Ok((options, seats))
}

/// The game that the keywords describe, with its opening played.
///
/// `players` is how many were named. A table that is too small for them is refused.
pub fn start<G: Playable>(
    py: Python<'_>,
    keywords: Option<&Bound<'_, PyDict>>,
    players: Option<usize>,
    seed: Seed,
) -> PyResult<Match<G>> {
    let (options, seats) = read::<G>(keywords)?;
    let mut setup = G::setup(&ENGLISH, options, seats.or(players), seed).map_err(bad_setup)?;
    setup.warnings.drain(..).try_for_each(|warning| warn(py, &warning))?;
    let start = setup.start(&ENGLISH, seed).map_err(bad_setup)?;
    let table = start.game().seats();
    match seats.filter(|&seats| seats != table).or(players.filter(|&players| players > table)) {
        Some(asked) => Err(bad_value(format!("this game seats {table}, not {asked}"))),
        None => Ok(start),
    }
}

pub fn warn(py: Python<'_>, warning: &str) -> PyResult<()> {
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(warning).map_err(bad_value)?, 1)
}

/// The value in the form that its option takes. A flag is text, so `9` and `"9"` are the same.
fn accepted<G: Playable>(keyword: &str, value: Value) -> PyResult<Value> {
    let refusal = |value: &Value| {
        let alone = Map::from_iter([(keyword.to_owned(), value.clone())]);
        serde_json::from_value::<G::Options>(alone.into()).err()
    };
    let Some(error) = refusal(&value) else { return Ok(value) };
    let text = flag_text(&value);
    let forms = [serde_json::from_str(&text).ok(), Some(text.to_lowercase().into())];
    let mut errors = vec![error.to_string()];
    for form in forms.into_iter().flatten() {
        let Some(error) = refusal(&form) else { return Ok(form) };
        errors.push(error.to_string());
    }
    // The form that had the right type says what is wrong with the value itself.
    let error = errors.iter().find(|it| !it.starts_with("invalid type")).unwrap_or(&errors[0]);
    Err(match error.strip_prefix("unknown field") {
        Some(rest) => PyTypeError::new_err(format!("{} has no option{rest}", G::NAME)),
        None => bad_value(format!("{keyword}: {error}")),
    })
}

/// A value as it would be typed after a flag.
pub fn flag_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(flag_text).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

pub fn threads(threads: usize) -> PyResult<NonZeroUsize> {
    const MOST: usize = 1024;
    let within = NonZeroUsize::new(threads).filter(|threads| threads.get() <= MOST);
    within.ok_or_else(|| bad_value(format!("threads is from 1 to {MOST}, not {threads}")))
}

pub fn level(level: Option<i64>) -> PyResult<Option<Level>> {
    level.map(|level| level.to_string().parse().map_err(bad_value)).transpose()
}
