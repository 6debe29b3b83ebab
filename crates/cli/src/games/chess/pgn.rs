//! `board chess pgn`.

use std::{num::NonZeroUsize, path::Path};

use board_core::chess::pgn::{Batch, Entry};
use rayon::{ThreadPoolBuilder, prelude::*};
use ui::{
    games::chess::{listing::Listing, wording},
    text::prefs::Prefs,
};

use crate::{
    commands::args,
    failure::{Failure, Result},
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
    /// How many threads to use; it changes no result [default: one for each core]
    #[arg(long, value_name = "T", value_parser = args::threads)]
    threads: Option<NonZeroUsize>,
}

/// All that is said and written of one game.
struct Finding {
    listing: Listing,
    warnings: Vec<String>,
    error: Option<String>,
    /// Empty if there is no `--output`.
    export: String,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let pool = ThreadPoolBuilder::new().num_threads(args.threads.map_or(0, usize::from)).build();
    let pool = pool.map_err(|error| Failure::Bad(error.to_string()))?;
    let is_exported = args.collection.output.is_some();
    collection::run(prefs, &args.collection, |path, collection| {
        let mut file = PgnFile::open(prefs, path, args.collection.encoding, &args.pieces)?;
        let examine = |batch: Batch| -> Vec<_> {
            batch.map(|entry| examine(prefs, path, &entry, is_exported)).collect()
        };
        let (mut numbers, mut batches) = (1.., Vec::new());
        loop {
            // The games before a fault in the file are still listed.
            let read = file.read_batches(&mut batches);
            let findings: Vec<_> = match batches.len() {
                0 => return read,
                1 => batches.drain(..).map(examine).collect(),
                _ => pool.install(|| batches.par_drain(..).map(examine).collect()),
            };
            for (finding, number) in findings.into_iter().flatten().zip(&mut numbers) {
                let Finding { listing, warnings, error, export } = finding;
                let (listing, game) =
                    (Some(listing.numbered(number)), error.is_none().then_some(&export as _));
                collection.take(Checked { listing, warnings, error, game })?;
            }
            read?;
        }
    })
}

fn examine(prefs: &Prefs, path: &Path, entry: &Entry, is_exported: bool) -> Finding {
    Finding {
        listing: Listing::new(prefs, path, entry),
        warnings: wording::pgn_warnings(prefs, path, entry),
        error: entry.error().map(|error| wording::pgn_error(prefs, path, error)),
        export: if is_exported { entry.game().export().to_string() } else { String::new() },
    }
}
