//! Reads the stored puzzles, and says what is wrong with them.

use arena::practice::{Damage, FORMAT_WITH_PROBLEMS, Puzzles};
use common::Game;

use crate::{files::records, say, text::Prefs};

pub fn read(prefs: &Prefs, bytes: &[u8]) -> Result<Puzzles, String> {
    records::stored(prefs, bytes, FORMAT_WITH_PROBLEMS, "practice-damaged")
}

/// A message for each damaged puzzle. Practice skips such puzzles, and the file keeps them.
pub fn faults<G: Game>(prefs: &Prefs, stored: &Puzzles) -> impl Iterator<Item = String> {
    stored.puzzles.iter().zip(1..).filter_map(move |(puzzle, number)| {
        let why = match puzzle.damage::<G>()? {
            Damage::NoPosition => say!(prefs, "problem-no-position"),
            Damage::Record(error) => records::cause(prefs, "".as_ref(), error.fault()),
            Damage::NoAction => say!(prefs, "record-empty"),
        };
        Some(say!(prefs, "practice-damaged-puzzle", number, why))
    })
}
