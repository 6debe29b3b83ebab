//! `board chess pgn`.

use std::num::NonZeroUsize;

use board_core::chess::{ChessGame, pgn::Entry};
use rayon::ThreadPoolBuilder;
use ui::{
    files::FileName,
    games::chess::{file, listing::Listing, wording},
    study::export::read_as_export,
    text::Prefs,
};

use super::flags::Collection;
use crate::{
    commands::args,
    failure::{Failure, Result},
    storage::{Checked, CollectionArgs, collection},
};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  board chess pgn games.pgn\n  \
    board chess pgn old.pgn more.pgn --output clean.pgn")]
pub struct Args {
    #[command(flatten)]
    collection: CollectionArgs,
    #[command(flatten)]
    files: Collection,
    /// How many threads to use; it changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = args::threads)]
    threads: Option<NonZeroUsize>,
}

pub fn run(prefs: &Prefs, args: Args) -> Result {
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from));
    pool.build_global().map_err(|error| Failure::Bad(error.to_string()))?;
    let is_exported = args.collection.output.is_some();
    collection::run(prefs, &args.collection, &args.files.into(), &|file| {
        let name = file.name.clone();
        let read = |file| file::pgn_games(file, move |entry| check(&name, &entry, is_exported));
        let games = read_as_export::<ChessGame, _>(file, read);
        Box::new(games.map(|found| {
            Ok(found?.map(|number, (listing, checked)| Checked {
                listing: Some(Listing::numbered(&listing, number)),
                ..checked
            }))
        }))
    })
}

/// Checks one game and makes its listing. This runs on a worker thread, before games are numbered.
fn check(name: &FileName, entry: &Entry, is_exported: bool) -> (Listing, Checked) {
    let (prefs, at_line) = (&name.prefs, |(line, cause)| name.at_line(line, cause));
    let error = entry.error().map(|it| at_line((it.line(), wording::pgn_fault(prefs, it.kind()))));
    let text = || if is_exported { entry.game().export().to_string() } else { String::new() };
    let warnings = wording::pgn_warnings(prefs, entry).map(at_line).collect();
    let checked = Checked { listing: None, warnings, text: error.is_none().then(text), error };
    (Listing::new(prefs, &name.path, entry), checked)
}
