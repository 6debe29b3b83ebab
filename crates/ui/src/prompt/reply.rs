//! Replies to commands, and errors for lines that are refused.

use common::{Refusal, RefusalKind};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    say,
    text::{
        Prefs,
        style::{self, BAD},
    },
};

/// The answer to a question, such as `count`: words for a person, and fields for a JSON reply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reply {
    pub text: String,
    pub fields: Map<String, Value>,
}

impl Reply {
    /// A reply in words. A JSON reply has them as `text`.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), fields: Map::new() }
    }

    /// Adds a field to the JSON reply.
    #[must_use]
    pub fn with(mut self, field: &str, value: impl Serialize) -> Self {
        self.fields.insert(field.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// Appends the words and the fields of another reply.
    pub fn extend(&mut self, other: Self) {
        self.text += if self.text.is_empty() { "" } else { "\n" };
        self.text += &other.text;
        self.fields.extend(other.fields);
    }

    /// Adds the reply's text and fields to a JSON object.
    pub fn added_to(self, mut object: Value) -> Value {
        object["text"] = self.text.into();
        self.fields.into_iter().for_each(|(field, value)| object[field] = value);
        object
    }
}

/// A reply or a refusal as it is printed: in words, or as a line of JSON.
pub fn printed(prefs: &Prefs, answer: Result<Reply, InputError>) -> String {
    match answer {
        Ok(reply) if prefs.is_json() => reply.added_to(json!({"ok": true})).to_string(),
        Err(error) if prefs.is_json() => json!({"ok": false, "error": error}).to_string(),
        Ok(reply) => reply.text,
        Err(error) => prefs.paint(BAD, style::wrap(&error.message)),
    }
}

/// Why a line was refused. It changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct InputError {
    pub(crate) code: RefusalKind,
    reason: &'static str,
    pub message: String,
    /// Whether the game refused the line. If so, the player is told about the legal actions.
    #[serde(skip)]
    pub(crate) is_by_the_game: bool,
}

impl InputError {
    /// A line that could not be understood. `reason` is a stable word for programs.
    pub fn unreadable(reason: &'static str, message: String) -> Self {
        Self::new(RefusalKind::Unreadable, reason, message)
    }

    /// A line that asks for what cannot be done.
    pub fn illegal(reason: &'static str, message: String) -> Self {
        Self::new(RefusalKind::Illegal, reason, message)
    }

    pub(crate) fn too_long(prefs: &Prefs) -> Self {
        Self::new(RefusalKind::TooLong, "too_long", say!(prefs, "too-long"))
    }

    /// A line that the game refused, with the message that explains why.
    pub fn refused(refusal: &impl Refusal, message: String) -> Self {
        Self { is_by_the_game: true, ..Self::new(refusal.kind(), refusal.reason(), message) }
    }

    pub(crate) fn new(code: RefusalKind, reason: &'static str, message: String) -> Self {
        Self { code, reason, message, is_by_the_game: false }
    }
}
