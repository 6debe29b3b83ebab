//! Commands and responses, as text.

use alloc::{
    borrow::ToOwned,
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::str::FromStr;

use crate::go::Color;

/// The text of a success, or of a failure. It belongs to the protocol, and is never translated.
pub type Answer<T = String> = Result<T, String>;

pub(super) const SYNTAX: &str = "syntax error";

/// A command from a controller.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// The command's optional number, which the response repeats.
    id: Option<String>,
    command: String,
    arguments: Vec<String>,
}

impl Request {
    /// Parses a command. `None` for a blank line or a comment, which gets no response.
    pub fn read(line: &str) -> Option<Self> {
        let is_kept = |&character: &char| {
            character == '\t' || !character.is_control() && character != '\u{feff}'
        };
        let line: String =
            line.chars().take_while(|&character| character != '#').filter(is_kept).collect();
        let mut words = line.split_whitespace().map(str::to_owned).peekable();
        words.peek()?;
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit()));
        Some(Self { id, command: words.next().unwrap_or_default(), arguments: words.collect() })
    }

    /// The command's name.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// The words after the name.
    pub fn arguments(&self) -> &[String] {
        &self.arguments
    }

    /// Formats the response, without the empty line that ends it. Empty lines in the text are dropped.
    pub fn response(&self, answer: Answer) -> String {
        let (sign, text) = answer.map_or_else(|failure| ('?', failure), |success| ('=', success));
        let (id, mut lines) =
            (self.id.as_deref().unwrap_or_default(), text.split('\n').map(str::trim_end));
        let first = format!("{sign}{id} {}\n", lines.next().unwrap_or_default());
        lines.filter(|line| !line.is_empty()).fold(first, |all, line| all + line + "\n")
    }
}

pub(super) fn argument<T: FromStr>(words: &[String], index: usize) -> Answer<T> {
    Ok(words.get(index).and_then(|word| word.parse().ok()).ok_or(SYNTAX)?)
}

pub(super) fn color(words: &[String]) -> Answer<Color> {
    match argument::<String>(words, 0)?.to_ascii_lowercase().as_str() {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => Err(SYNTAX.into()),
    }
}

pub(super) fn joined<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
