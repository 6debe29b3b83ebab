//! The level that suits a player, by their latest results.

use common::Level;

/// How many of the latest games at one level are used to suggest the next level.
const RECENT: usize = 5;
/// The suggested level rises or falls when the share of wins is this multiple of an even share.
/// Rising also takes two wins, and falling takes enough games that a win was to be expected.
const UP: f64 = 1.4;
const DOWN: f64 = 0.5;

/// The level to play next, after games of so many `seats` against bots of `level`. `scores` are the
/// player's, the latest first: 1 for a win, ½ for a draw and 0 for a loss.
///
/// ```
/// use parlor_arena::{common::Level, suggested_level};
///
/// let level = Level::new(3).unwrap();
/// assert_eq!(suggested_level(level, 2, [1.0, 1.0]).get(), 4);
/// assert_eq!(suggested_level(level, 2, [1.0, 0.0]).get(), 3);
/// assert_eq!(suggested_level(level, 2, [0.0, 0.0]).get(), 2);
/// ```
pub fn suggested_level(level: Level, seats: usize, scores: impl IntoIterator<Item = f64>) -> Level {
    let recent: Vec<_> = scores.into_iter().take(RECENT).collect();
    let (score, games, seats) = (recent.iter().sum::<f64>(), recent.len() as f64, seats as f64);
    let next = match score / games * seats {
        UP.. if score >= 2.0 => level.get() + 1,
        ..=DOWN if games >= seats.clamp(2.0, RECENT as f64) => level.get() - 1,
        _ => level.get(),
    };
    Level::new(next).unwrap_or(level)
}
