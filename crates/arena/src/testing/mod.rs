//! Tests of bots and games, for a dependent's own `#[test]`s.
//!
//! | To | Use |
//! |---|---|
//! | prove a bot better | [`assert_beats`] |
//! | hold a win share to a range | [`assert_share`] |
//! | check a property after every action | [`assert_always`], or [`find_counterexample`] |
//! | check that a bot is legal and pure | [`assert_sound_bot`], or [`find_bot_fault`] |
//! | measure something of one's own | [`Simulation::fold`](crate::Simulation::fold) |
//! | find the first game of a kind | [`Simulation::find_map`](crate::Simulation::find_map) |
//!
//! All are seeded, so a test that passes keeps passing until the code changes. A `false_alarm` is
//! the chance that the test fails after a harmless change that only leads to different games.

mod bots;
mod property;
mod shares;
mod shrink;

pub use bots::{BotFault, assert_sound_bot, find_bot_fault};
pub use property::{Counterexample, Holds, assert_always, find_counterexample};
pub use shares::{assert_beats, assert_share};
