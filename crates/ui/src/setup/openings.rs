//! The openings of `simulate` and `compare`: from a file, or seeded.

use std::path::Path;

use arena::{Opening, OpeningError, Openings};
use board_core::chess::pgn::PieceLetters;
use common::{Game, Rng};

use super::{error::SetupError, game_setup::Setup};
use crate::{say, text::prefs::Prefs};

/// The largest file of openings.
pub const MOST_BYTES: usize = 128 << 20;
const MOST_OPENINGS: usize = 1_000_000;
const MOST_WARNINGS: usize = 3;

/// How a game with no chance in it gets different starts.
pub struct Book<G: Game> {
    /// The length of a seeded opening, unless another is asked for.
    pub plies: usize,
    pub seeded: fn(&G, usize, &mut Rng) -> Vec<G::Action>,
    /// Reads the text of a file, for a run with this config.
    pub read: for<'a> fn(&'a Prefs, &'a G::Config, &'a str, Wanted<'a>) -> Entries<'a, G>,
}

/// Each opening or what is wrong with it, with its line in the file.
pub type Entries<'a, G> = Box<dyn Iterator<Item = (u64, Result<Setup<G>, String>)> + 'a>;

/// What was asked for.
#[derive(Clone, Copy, Default)]
pub struct Wanted<'a> {
    /// A file's name and text.
    pub file: Option<(&'a Path, &'a str)>,
    /// The length of a seeded opening, or the most that is taken of one in the file.
    pub plies: Option<usize>,
    /// The piece letters of a PGN that is not in English.
    pub pieces: Option<&'a PieceLetters>,
    /// Whether a game that has a [`Book`] gets seeded openings unasked, as in a comparison.
    pub by_default: bool,
}

impl Wanted<'_> {
    /// The openings of a run from `setup`, to whose warnings it adds. Every one is checked.
    pub fn openings<G: Game>(
        self,
        prefs: &Prefs,
        book: Option<Book<G>>,
        setup: &mut Setup<G>,
    ) -> Result<Option<Openings<G>>, SetupError> {
        match (self.file, book) {
            (None, _) if self.plies == Some(0) => Ok(None),
            (None, None) => Ok(self.plies.map(Openings::random)),
            (None, Some(book)) => {
                let plies = self.plies.or(self.by_default.then_some(book.plies));
                Ok(plies.map(|plies| Openings::seeded(plies, book.seeded)))
            }
            (Some(_), None) => Err(SetupError::Options(say!(prefs, "openings-none-here"))),
            (Some(_), _) if setup.is_from_position => {
                Err(SetupError::Options(say!(prefs, "openings-and-start")))
            }
            (Some((path, text)), Some(book)) => {
                let entries = (book.read)(prefs, &setup.config, text, self);
                listed(prefs, path, entries, &mut setup.warnings)
                    .map(Some)
                    .map_err(SetupError::Start)
            }
        }
    }
}

fn listed<G: Game>(
    prefs: &Prefs,
    path: &Path,
    entries: Entries<'_, G>,
    warnings: &mut Vec<String>,
) -> Result<Openings<G>, String> {
    let (file, mut openings) = (path.display(), Vec::new());
    for (line, entry) in entries {
        let at_line =
            |cause: String| say!(prefs, "at-line", file = file, line = line, cause = cause);
        if openings.len() == MOST_OPENINGS {
            return Err(at_line(say!(prefs, "openings-too-many")));
        }
        let entry = entry.map_err(at_line)?;
        let room = MOST_WARNINGS.saturating_sub(warnings.len());
        warnings.extend(entry.warnings.into_iter().take(room).map(at_line));
        openings.push(Opening::new(entry.config, entry.opening).map_err(|error| match error {
            OpeningError::Over => at_line(say!(prefs, "openings-over")),
            error => at_line(error.to_string()),
        })?);
    }
    let empty = |_| say!(prefs, "in-file", file = file, cause = say!(prefs, "openings-empty"));
    Openings::list(openings).map_err(empty)
}
