//! A game of a PGN file, as `pgn` lists it.

use std::path::Path;

use board_core::chess::pgn::Entry;
use serde_json::{Map, Value, json};

use super::wording;
use crate::{
    say,
    text::{Prefs, style},
};

/// A game's line in the list, without its number, which is known only once earlier games are read.
#[derive(Debug)]
pub enum Listing {
    Words(String),
    Json(String),
}

impl Listing {
    pub fn new(prefs: &Prefs, path: &Path, entry: &Entry) -> Self {
        match prefs.is_json() {
            true => Self::Json(report(prefs, path, entry).to_string()),
            false => Self::Words(summary(prefs, entry)),
        }
    }

    pub fn numbered(&self, number: u64) -> String {
        match self {
            Self::Words(words) => format!("{number:>5}  {words}"),
            Self::Json(object) => format!("{{\"game\":{number},{}", &object[1..]),
        }
    }
}

fn report(prefs: &Prefs, path: &Path, entry: &Entry) -> Value {
    let mut tags = Map::new();
    for (name, value) in entry.game().tags() {
        tags.entry(name).or_insert(value.into());
    }
    let fault = |line: u64, message: String| json!({"line": line, "message": message});
    let warnings =
        entry.warnings().iter().map(|it| fault(it.line(), wording::pgn_warning(prefs, it.kind())));
    json!({
        "file": path.to_string_lossy(),
        "line": entry.line(),
        "plies": entry.plies(),
        "fen": entry.position().map(ToString::to_string),
        "result": entry.game().result().to_string(),
        "tags": tags,
        "error": entry.error().map(|error| fault(error.line(), wording::pgn_fault(prefs, error.kind()))),
        "warnings": warnings.collect::<Vec<_>>(),
    })
}

fn summary(prefs: &Prefs, entry: &Entry) -> String {
    let player = |tag| style::pad(&style::listed_name(entry.game().tag(tag).unwrap_or("?")), 24);
    let (white, black, result) = (player("White"), player("Black"), entry.game().result());
    let plies = say!(prefs, "chess-pgn-plies", plies = entry.plies());
    format!("{white} {black} {result:<7} {}", style::pad_left(&plies, 10))
}
