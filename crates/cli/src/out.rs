//! Results to standard output, and everything else to standard error.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
};

use serde::Serialize;

use crate::{
    failure::{Failure, Result},
    say, style,
};

static JSON: AtomicBool = AtomicBool::new(false);
/// The notes that are being [held](holding_notes), if any are to be.
static HELD: Mutex<Option<String>> = Mutex::new(None);

pub(crate) fn set_json(is_json: bool) {
    JSON.store(is_json, Ordering::Relaxed);
}

/// Whether `--json` was given.
pub fn is_json() -> bool {
    JSON.load(Ordering::Relaxed)
}

/// Whether a person is typing and reading at a terminal.
pub fn is_interactive() -> bool {
    !is_json() && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Prints a line at once.
pub fn line(text: impl Display) -> Result {
    write(format!("{text}\n").as_bytes())
}

/// Prints a value as one line of JSON at once.
pub fn json(value: &impl Serialize) -> Result {
    let mut bytes = serde_json::to_vec(value).map_err(|error| failure(error.into()))?;
    bytes.push(b'\n');
    write(&bytes)
}

/// Prints bytes at once.
pub fn write(bytes: &[u8]) -> Result {
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).map_err(failure)
}

/// What a failed write to standard output means. A closed pipe is no fault.
pub fn failure(error: io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::Closed,
        _ => Failure::Bad(say!("cannot-print", cause = error)),
    }
}

/// Warns on standard error.
pub fn warn(message: impl Display) {
    note(say!("warning", message = message));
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

fn held() -> MutexGuard<'static, Option<String>> {
    HELD.lock().unwrap_or_else(PoisonError::into_inner)
}
