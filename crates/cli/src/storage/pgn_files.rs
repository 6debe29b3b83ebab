//! Reading PGN files.

use std::{
    io,
    path::{Path, PathBuf},
};

use board_core::chess::pgn::{Batch, Entry, PieceLetters, Reader};
use ui::{games::chess::wording, text::prefs::Prefs};

use super::input::{self, EncodingArg};
use crate::failure::{Failure, Result};

/// The flag of every command that reads PGN.
#[derive(clap::Args, Clone, Debug, Default)]
#[group(skip)]
pub struct PiecesArg {
    /// The PGN's letters for king, queen, rook, bishop and knight: KDTLS in German, RDTFC in
    /// French, RDTAC in Spanish
    #[arg(long, value_name = "LETTERS")]
    pub pieces: Option<PieceLetters>,
}

/// The games of a file, of which there must be one. If its encoding had to be guessed, dropping it
/// warns of that.
pub struct PgnFile {
    prefs: Prefs,
    path: PathBuf,
    entries: Reader<ui::files::compressed::Source>,
    is_first: bool,
}

impl PgnFile {
    pub fn open(
        prefs: &Prefs,
        path: &Path,
        encoding: EncodingArg,
        pieces: &PiecesArg,
    ) -> Result<Self> {
        let entries = Reader::new(input::open(path)?)
            .with_decoding(encoding.decoding())
            .with_pieces(pieces.pieces.clone());
        Ok(Self { prefs: prefs.clone(), path: path.to_owned(), entries, is_first: true })
    }

    /// Adds the next megabyte or so of games to `batches`, and none at the end of the file.
    pub fn read_batches(&mut self, batches: &mut Vec<Batch>) -> Result {
        while batches.len() < 32 && batches.last().is_none_or(Batch::is_unparsed) {
            let next = self.entries.next_batch();
            let Some(batch) = self.worded(next) else { break };
            batches.push(batch?);
        }
        Ok(())
    }

    fn worded<T>(&mut self, next: Option<io::Result<T>>) -> Option<Result<T>> {
        match (next, std::mem::take(&mut self.is_first)) {
            (None, true) => Some(Err(Failure::Bad(wording::no_game(&self.prefs, &self.path)))),
            (next, _) => Some(next?.map_err(|error| Failure::cannot_read(&self.path, &error))),
        }
    }
}

impl Iterator for PgnFile {
    type Item = Result<Entry>;

    fn next(&mut self) -> Option<Result<Entry>> {
        let next = self.entries.next();
        self.worded(next)
    }
}

impl Drop for PgnFile {
    fn drop(&mut self) {
        input::warn_of_guess(&self.prefs, &self.path, self.entries.guessed());
    }
}
