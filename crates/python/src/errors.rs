//! Refusals as Python's exceptions.

use std::fmt::Display;

use common::{Refusal, RefusalKind, Refused};
use pyo3::{
    create_exception,
    exceptions::{PyRuntimeError, PyValueError},
    prelude::*,
};
use ui::{setup::SetupError, text::style};

use crate::json;

create_exception!(
    parlor_games,
    IllegalAction,
    PyValueError,
    "An action was refused, and nothing changed."
);

/// The refusal of a number that stands for no action.
pub const NO_SUCH_ACTION: Refused = Refused::new(RefusalKind::Unreadable, "no_such_action");

/// `row` is the game's place in a batch.
pub fn illegal(message: String, refusal: &impl Refusal, row: Option<usize>) -> PyErr {
    let error = IllegalAction::new_err(message);
    let described = Python::attach(|py| {
        let exception = error.value(py);
        exception.setattr("reason", refusal.reason())?;
        exception.setattr("kind", json::to_python(py, &refusal.kind())?)?;
        exception.setattr("row", row)
    });
    described.err().unwrap_or(error)
}

pub fn refused(action: &str, refusal: &impl Refusal) -> PyErr {
    illegal(format!("{}: {refusal}", quoted(action)), refusal, None)
}

pub fn no_such_action(number: impl Display) -> PyErr {
    illegal(format!("no action has the number {number} here"), &NO_SUCH_ACTION, None)
}

pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn bad_setup(error: SetupError) -> PyErr {
    bad_value(error.into_message())
}

/// A caller's text, short enough for a message.
pub fn quoted(text: &str) -> String {
    format!("'{}'", style::excerpt(text, 60))
}

pub fn engine_failed(error: impl Display) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}
