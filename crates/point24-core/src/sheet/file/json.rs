//! A line of JSON Lines, as names and cells.

use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use serde_json::{Map, Value};

use super::Record;
use crate::sheet::{BadRow, Row, Sheet, SheetError};

/// The fields in which an API's reply or a chat message keeps its text.
const WRAPPERS: [&str; 5] = ["body", "choices", "message", "content", "text"];

pub fn record(line: String, sheet: &mut Sheet) -> Result<Record, SheetError> {
    let Ok(object) = serde_json::from_str::<Map<String, Value>>(&line) else {
        return Ok(Record::bad(BadRow::NotJson, vec![line]));
    };
    let (names, mut values) = fields(object);
    // A response may be long, so its text is moved and not copied.
    let cell = |value: &mut Value| match value {
        Value::String(text) => core::mem::take(text),
        other => text(other),
    };
    let mut cells: Vec<_> = values.iter_mut().map(cell).collect();
    let mut entry = sheet.record(&names, &cells)?;
    if let Some(at) = entry.column.filter(|&at| lists_several_responses(&values[at])) {
        (entry.puzzle, entry.mark) = (Err(BadRow::SeveralResponses(names[at].clone())), None);
    }
    let id = names.iter().position(|name| name.trim().eq_ignore_ascii_case("id"));
    let id =
        id.map(
            |at| if values[at].is_string() { cells[at].clone().into() } else { values[at].clone() },
        );
    // The marked sheet repeats all of a conversation, and not only the text that was marked.
    let is_nested = |value: &Value| value.is_object() || value[0].is_object();
    for (cell, value) in cells.iter_mut().zip(&values).filter(|(_, value)| is_nested(value)) {
        *cell = value.to_string();
    }
    Ok(Record { id, names, ..Record::of(Row::Entries(vec![entry]), cells) })
}

/// The object's fields, and those of its `metadata`, which some exports write as a JSON string.
fn fields(object: Map<String, Value>) -> (Vec<String>, Vec<Value>) {
    let mut fields = (Vec::new(), Vec::new());
    for (name, value) in object {
        let metadata = match &value {
            _ if !name.eq_ignore_ascii_case("metadata") => None,
            Value::String(text) => serde_json::from_str(text).ok(),
            other => other.as_object().cloned(),
        };
        match metadata {
            Some(inner) => {
                fields.extend(inner.into_iter().map(|(key, it)| (format!("{name}.{key}"), it)))
            }
            None => fields.extend([(name, value)]),
        }
    }
    fields
}

/// The text of a value. For a conversation it is the model's last message, without its thinking.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(messages) if value[0].get("role").is_some() => {
            messages.iter().rfind(|it| it["role"] == "assistant").map(text).unwrap_or_default()
        }
        Value::Array(parts) if parts.len() == 1 || value[0].is_object() => {
            let is_said = |part: &&Value| part["type"] != "thinking" && part["type"] != "reasoning";
            parts.iter().filter(is_said).map(text).collect::<Vec<_>>().join("\n")
        }
        _ => {
            WRAPPERS.iter().find_map(|name| value.get(name)).map_or_else(|| value.to_string(), text)
        }
    }
}

fn lists_several_responses(value: &Value) -> bool {
    value[1].is_string() || value[1].is_array() || value["choices"][1].is_object()
}
