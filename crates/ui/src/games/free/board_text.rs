use board_core::free::{Board, FreeGame};
use common::Seed;
use serde::de::DeserializeOwned;

use crate::{
    play::MatchContext,
    prompt::{InputError, Reply},
    report::review::{GameReport, MakeReport},
    setup::{GameSetup, Setup, SetupError},
    study::GameReview,
    text::Prefs,
};

/// The options, drawing and commands that a free board shares with chess or Go.
pub trait FreeBoardText: Board {
    /// The options of chess or Go.
    type Options: Default + DeserializeOwned;

    /// Sets the board up with the position that chess or Go would start from under these options.
    fn setup(
        prefs: &Prefs,
        options: Self::Options,
        seed: Seed,
    ) -> Result<Setup<FreeGame<Self>>, SetupError>;

    /// The names of the sides, by seat.
    fn sides(prefs: &Prefs) -> [String; 2];

    /// The board, with a label for each seat.
    fn draw(prefs: &Prefs, game: &FreeGame<Self>, labels: [String; 2]) -> String;

    /// Answers `at` and `count`.
    fn ask_about(
        context: MatchContext<'_, FreeGame<Self>>,
        words: (&str, &str),
    ) -> Option<Result<Reply, InputError>>;
}

/// A free board has no rules, so its moves cannot be reviewed.
impl<B: FreeBoardText> GameReview for FreeGame<B> {}

impl<B: FreeBoardText> GameReport for FreeGame<B> {
    const REPORT: Option<MakeReport<Self>> = None;
}

impl<B: FreeBoardText> GameSetup for FreeGame<B> {
    type Options = B::Options;

    fn setup(
        prefs: &Prefs,
        options: B::Options,
        _: Option<usize>,
        seed: Seed,
    ) -> Result<Setup<Self>, SetupError> {
        Ok(Setup { people: 2, ..B::setup(prefs, options, seed)? })
    }
}
