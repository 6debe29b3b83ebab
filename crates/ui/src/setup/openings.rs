//! The openings of `simulate` and `compare`: read from a file, or generated from the seed.

use arena::{Opening, OpeningError, Openings};
use common::{Game, GameTree, Rng};

use super::{Setup, SetupError};
use crate::{
    files::{Entry, Found, Games, OpenFile},
    say,
    text::Prefs,
};

const MOST_OPENINGS: usize = 10_000_000;
const MOST_WARNINGS: usize = 3;

/// How a game with no dice or cards gets a different start each time.
pub struct Book<G: Game> {
    /// The default length of an opening that is generated from the seed.
    pub plies: usize,
    pub seeded: fn(&G, usize, &mut Rng) -> Vec<G::Action>,
    /// Reads a file of openings, given the config of the run.
    pub read: fn(OpenFile, &G::Config) -> Games<Entry<G>>,
    pub start: StartFrom<G>,
}

/// Sets up one game of a run from a file's game, of which it plays at most the given plies.
type StartFrom<G> =
    fn(&Prefs, &<G as Game>::Config, &GameTree<G>, usize) -> Result<Setup<G>, String>;

/// The openings that the user asked for.
#[derive(Default)]
pub struct Wanted {
    pub file: Option<OpenFile>,
    /// The length of a generated opening, or the most plies to use of each opening in the file.
    pub plies: Option<usize>,
    /// Whether a game with a [`Book`] gets generated openings by default, as in a comparison.
    pub by_default: bool,
}

impl Wanted {
    /// Makes and checks the openings of a run that starts from `setup`. Warnings go to `setup`.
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
            (Some(file), Some(book)) => {
                let openings = book.listed(file, self.plies.unwrap_or(usize::MAX), setup);
                setup.warnings.truncate(MOST_WARNINGS);
                openings.map(Some).map_err(SetupError::Start)
            }
        }
    }
}

impl<G: Game> Book<G> {
    fn listed(
        &self,
        file: OpenFile,
        plies: usize,
        run: &mut Setup<G>,
    ) -> Result<Openings<G>, String> {
        let (name, mut openings) = (file.name.clone(), Vec::new());
        let prefs = &name.prefs;
        for found in (self.read)(file, &run.config) {
            let entry = match found.map_err(|error| error.message(&name))? {
                Found::Game(_, entry) => entry,
                Found::Warning(warning) => {
                    run.warnings.insert(0, warning);
                    continue;
                }
            };
            run.warnings.extend(entry.warnings);
            run.warnings.truncate(MOST_WARNINGS);
            let game = entry.game?;
            let at_line = |cause| name.at_line(game.line, cause);
            if openings.len() == MOST_OPENINGS {
                return Err(at_line(say!(prefs, "openings-too-many")));
            }
            let start = (self.start)(prefs, &run.config, &game.tree, plies).map_err(at_line)?;
            openings.push(Opening::new(start.config, start.opening).map_err(
                |error| match error {
                    OpeningError::Over => at_line(say!(prefs, "openings-over")),
                    error => at_line(error.to_string()),
                },
            )?);
        }
        Openings::list(openings).map_err(|_| name.message(say!(prefs, "openings-empty")))
    }
}
