//! Rows, and what can be wrong with one.

use std::path::Path;

use cli::{Result, out, say, style};
use point24_core::HandError;
use serde_json::json;

use crate::wording;

pub struct Row<T> {
    /// From 1, as an editor or a spreadsheet numbers it.
    pub number: u64,
    pub content: Result<T, BadRow>,
}

#[derive(Debug, PartialEq)]
pub enum BadRow {
    TooLong,
    NotJson,
    Quotes,
    TooManyCells,
    MissingField(&'static str),
    Cards(HandError),
    Target(String),
}

/// Tells of a bad row on standard error, and with `--json` in the row's place as well.
pub fn report(path: &Path, row: u64, fault: &BadRow) -> Result {
    let (reason, message) = match fault {
        BadRow::TooLong => ("too_long", say!("point24-row-too-long")),
        BadRow::NotJson => ("not_json", say!("point24-row-not-json")),
        BadRow::Quotes => ("bad_quotes", say!("point24-row-quotes")),
        BadRow::TooManyCells => ("too_many_cells", say!("point24-row-cells")),
        BadRow::MissingField(field) => ("missing_field", say!("point24-row-field", field = field)),
        BadRow::Cards(error) => ("bad_cards", wording::bad_hand(error)),
        BadRow::Target(text) => {
            ("bad_target", say!("point24-row-target", text = style::excerpt(text, 40)))
        }
    };
    let cause = say!("point24-at-row", file = path.display(), row = row, cause = message);
    out::note(say!("error", message = cause));
    if out::is_json() {
        let error = json!({"reason": reason, "message": message});
        out::json(&json!({"row": row, "error": error}))?;
    }
    Ok(())
}
