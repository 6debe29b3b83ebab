//! Prints results to standard output, and everything else to standard error.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::Serialize;
use ui::{
    say,
    text::{Prefs, style},
};

use crate::failure::{Failure, Result};

/// The notes that [`holding_notes`] has kept back, or `None` if notes are printed at once.
static HELD: Mutex<Option<String>> = Mutex::new(None);

/// Prints a line at once.
pub fn line(text: impl Display) -> Result {
    write(format!("{text}\n").as_bytes())
}

/// Prints a value as one line of JSON at once.
pub fn json(value: &impl Serialize) -> Result {
    line(style::safe_json(serde_json::to_string(value).map_err(|error| failure(error.into()))?))
}

/// Prints bytes at once.
pub fn write(bytes: &[u8]) -> Result {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(failure)
}

/// Turns a failed write to standard output into a [`Failure`]. A closed pipe is not an error.
pub fn failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Closed,
        _ => Failure::Output((&error).into()),
    }
}

/// Warns on standard error.
pub fn warn(prefs: &Prefs, message: impl Display) {
    note(say!(prefs, "warning", message));
}

/// Reports an error on standard error.
pub fn error(prefs: &Prefs, message: impl Display) {
    note(say!(prefs, "error", message));
}

/// Says something on standard error. Its lines are [cleaned](style::clean).
pub fn note(text: impl Display) {
    let lines: String = text.to_string().lines().map(|line| style::clean(line) + "\n").collect();
    if let Some(held) = &mut *held() {
        return held.push_str(&lines);
    }
    // With standard error gone there is nowhere left to complain.
    let _ = io::stderr().write_all(lines.as_bytes());
}

/// Keeps notes and warnings back until `work`, which has the screen to itself, is done.
pub fn holding_notes<T>(work: impl FnOnce() -> T) -> T {
    *held() = Some(String::new());
    let result = work();
    let notes = held().take();
    note(notes.unwrap_or_default());
    result
}

/// The notes that have been kept back so far.
pub fn held_notes() -> String {
    held().clone().unwrap_or_default()
}

fn held() -> MutexGuard<'static, Option<String>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}
