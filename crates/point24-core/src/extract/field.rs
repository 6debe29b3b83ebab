//! The answer in a response that is written as JSON.
//!
//! Models' JSON is often invalid: it has single quotes or LaTeX's backslashes, or it is cut short.
//! So the field is searched for, and the rest is not parsed.

use alloc::{string::String, vec::Vec};

use super::strip_mark;

/// The names that the answer's field may have, the most reliable first.
const NAMES: [&str; 14] = [
    "final_answer",
    "final answer",
    "finalanswer",
    "最终答案",
    "answer",
    "答案",
    "final_expression",
    "expression",
    "equation",
    "solution",
    "算式",
    "result",
    "output",
    "response",
];
/// The names that the field with the model's reasoning may have.
const REASONING: [&str; 4] = ["\"reasoning\"", "\"thinking\"", "\"thought\"", "\"thoughts\""];

/// Whether the text begins as a JSON object does, perhaps within a Markdown fence.
pub(super) fn is_an_object(text: &str) -> bool {
    let text = text.trim_start().trim_start_matches('`');
    strip_mark(text, "json").unwrap_or(text).trim_start().starts_with('{')
}

/// Whether the text is an object with a field for reasoning.
pub(super) fn has_reasoning(text: &str) -> bool {
    is_an_object(text) && REASONING.iter().any(|name| text.contains(name))
}

/// The last value of each field that may hold the answer, in the order of `NAMES`.
pub(super) fn values(text: &str) -> Vec<String> {
    let mut starts = [None; NAMES.len()];
    let object = text.find('{').map_or("", |at| &text[at..]);
    for (at, quote) in object.match_indices(['"', '\'']) {
        for (name, start) in NAMES.iter().zip(&mut starts) {
            let after_name = strip_mark(&object[at + 1..], name);
            let value = || after_name?.strip_prefix(quote)?.trim_start().strip_prefix(':');
            *start = value().or(*start);
        }
    }
    starts.into_iter().flatten().filter_map(|start| value(start.trim_start())).collect()
}

/// The value at the front of `text`. A list of steps becomes a line for each.
fn value(text: &str) -> Option<String> {
    match text.chars().next()? {
        '{' => None,
        '"' | '\'' => Some(string(text).0),
        '[' => {
            let (mut lines, mut rest) = (Vec::new(), text[1..].trim_start());
            while rest.starts_with(['"', '\'']) {
                let (line, after) = string(rest);
                lines.push(line);
                rest = after.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
            }
            Some(lines.join("\n"))
        }
        _ if text.starts_with("null") || text.starts_with("None") => Some(String::new()),
        _ => text.split([',', '}', '\n']).next().map(String::from),
    }
}

/// The quoted string at the front of `text`, and what follows it. Backslashes are left to the
/// reader of LaTeX, except in `\u00d7` and its like.
fn string(text: &str) -> (String, &str) {
    let (mut string, mut rest) = (String::new(), text.chars());
    let quote = rest.next();
    while let Some(character) = rest.next().filter(|&it| Some(it) != quote) {
        let ahead = rest.as_str();
        let code = || u32::from_str_radix(ahead.strip_prefix('u')?.get(..4)?, 16).ok();
        if character != '\\' {
            string.push(character);
        } else if let Some(coded) = code().and_then(char::from_u32) {
            string.push(coded);
            rest = ahead[5..].chars();
        } else {
            string.extend([character].into_iter().chain(rest.next()));
        }
    }
    (string, rest.as_str())
}
