//! `board chess pgn`.

use std::path::Path;

use board_core::chess::pgn::{Entry, Reader};
use serde_json::{Map, Value, json};
use ui::{
    games::chess::wording,
    say,
    text::{prefs::Prefs, style},
};

use crate::{
    failure::{Failure, Result},
    storage::{
        collection::{self, Checked, CollectionArgs},
        input,
    },
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  board chess pgn games.pgn\n  \
    board chess pgn old.pgn more.pgn --output clean.pgn")]
pub struct Args {
    #[command(flatten)]
    collection: CollectionArgs,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    collection::run(prefs, &args.collection, |path, collection| {
        let encoding = args.collection.encoding;
        let input = match encoding.encoding {
            Some(_) => Box::new(input::open_text(prefs, path, encoding)?),
            None => input::open(path)?,
        };
        let mut number = 0;
        for entry in Reader::new(input) {
            let entry = entry.map_err(|error| Failure::cannot_read(path, &error))?;
            number += 1;
            collection.take(check(prefs, path, number, &entry))?;
        }
        if number == 0 { Err(Failure::Bad(wording::no_game(prefs, path))) } else { Ok(()) }
    })
}

fn check<'a>(prefs: &Prefs, path: &Path, number: u64, entry: &'a Entry) -> Checked<'a> {
    Checked {
        listing: Some(match prefs.is_json() {
            true => report(prefs, path, number, entry).to_string(),
            false => summary(prefs, number, entry),
        }),
        warnings: entry.warnings().iter().map(|it| wording::pgn_warning(prefs, path, it)).collect(),
        error: entry.error().map(|error| wording::pgn_error(prefs, path, error)),
        game: entry.error().is_none().then_some(entry.game()),
    }
}

fn report(prefs: &Prefs, path: &Path, number: u64, entry: &Entry) -> Value {
    let mut tags = Map::new();
    for (name, value) in entry.game().tags() {
        tags.entry(name).or_insert(value.into());
    }
    let fault = |line: u64, message: String| json!({"line": line, "message": message});
    let warnings =
        entry.warnings().iter().map(|it| fault(it.line(), wording::pgn_slip(prefs, it.kind())));
    json!({
        "game": number,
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

fn summary(prefs: &Prefs, number: u64, entry: &Entry) -> String {
    let player = |tag| style::pad(&style::excerpt(entry.game().tag(tag).unwrap_or("?"), 24), 24);
    let (white, black, result) = (player("White"), player("Black"), entry.game().result());
    let plies = say!(prefs, "chess-pgn-plies", plies = entry.plies());
    format!("{number:>5}  {white} {black} {result:<7} {}", style::pad_left(&plies, 10))
}
