use board_core::free::{Board, Config, FreeGame};
use cli::{Mistake, Remark, Result};
use common::Seed;

pub type Scene<'a, B> = cli::Scene<'a, FreeGame<B>>;

/// What a free board borrows from the program of its own game.
pub trait Face: Board {
    /// That game's options.
    type Options: clap::Args;

    /// What a user types to run that game.
    const COMMAND: &'static str;

    /// Whether the options ask for the free rules.
    fn is_free(options: &Self::Options) -> bool;

    /// The board that the options would start that game from.
    fn config(options: &Self::Options, seed: Seed) -> Result<Config<Self>>;

    /// The names of the sides, by seat.
    fn sides() -> [String; 2];

    /// The board, with a label for each seat.
    fn draw(game: &FreeGame<Self>, labels: [String; 2]) -> String;

    /// Answers `at` and `count`.
    fn ask_about(scene: Scene<'_, Self>, words: (&str, &str)) -> Option<Result<Remark, Mistake>>;
}
