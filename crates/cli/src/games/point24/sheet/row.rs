//! Rows, and what can be wrong with one.

use std::path::Path;

use point24_core::HandError;
use serde_json::json;
use ui::{
    games::point24::wording,
    say,
    text::{prefs::Prefs, style},
};

use crate::{failure::Result, terminal::out};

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
pub fn report(prefs: &Prefs, path: &Path, row: u64, fault: &BadRow) -> Result {
    let (reason, message) = match fault {
        BadRow::TooLong => ("too_long", say!(prefs, "point24-row-too-long")),
        BadRow::NotJson => ("not_json", say!(prefs, "point24-row-not-json")),
        BadRow::Quotes => ("bad_quotes", say!(prefs, "point24-row-quotes")),
        BadRow::TooManyCells => ("too_many_cells", say!(prefs, "point24-row-cells")),
        BadRow::MissingField(field) => {
            ("missing_field", say!(prefs, "point24-row-field", field = field))
        }
        BadRow::Cards(error) => ("bad_cards", wording::bad_hand(prefs, error)),
        BadRow::Target(text) => {
            ("bad_target", say!(prefs, "point24-row-target", text = style::excerpt(text, 40)))
        }
    };
    let cause = say!(prefs, "point24-at-row", file = path.display(), row = row, cause = message);
    out::error(prefs, cause);
    if prefs.is_json() {
        let error = json!({"reason": reason, "message": message});
        out::json(&json!({"row": row, "error": error}))?;
    }
    Ok(())
}
