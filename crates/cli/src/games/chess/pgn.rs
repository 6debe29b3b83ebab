//! `board chess pgn`.

use std::path::Path;

use board_core::chess::pgn::Entry;
use serde_json::{Map, Value, json};
use ui::{
    games::chess::wording,
    say,
    text::{prefs::Prefs, style},
};

use crate::{
    failure::Result,
    storage::{
        collection::{self, Checked, CollectionArgs},
        pgn_files::{PgnFile, PiecesArg},
    },
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  board chess pgn games.pgn\n  \
    board chess pgn old.pgn more.pgn --output clean.pgn")]
pub struct Args {
    #[command(flatten)]
    collection: CollectionArgs,
    #[command(flatten)]
    pieces: PiecesArg,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    collection::run(prefs, &args.collection, |path, collection| {
        let entries = PgnFile::open(prefs, path, args.collection.encoding, &args.pieces)?;
        entries.zip(1..).try_for_each(|(entry, number)| {
            let entry = entry?;
            collection.take(Checked {
                listing: Some(match prefs.is_json() {
                    true => report(prefs, path, number, &entry).to_string(),
                    false => summary(prefs, number, &entry),
                }),
                warnings: wording::pgn_warnings(prefs, path, &entry),
                error: entry.error().map(|error| wording::pgn_error(prefs, path, error)),
                game: entry.error().is_none().then_some(&entry.game().export()),
            })
        })
    })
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
