use common::TimeControl;
use ui::{report::review::GameReport, text::Prefs};

use crate::failure::Result;

/// A game's own flags. Implementing this trait gives the game all the shared commands.
pub trait GameFlags: GameReport {
    /// The flags of `play` and `simulate` that set the game up.
    type Flags: clap::Args;

    /// The command that runs the game, such as `board chess`.
    const COMMAND: &'static str;

    /// Turns the flags into the game's options, and reads any files that they name.
    fn options(prefs: &Prefs, flags: &Self::Flags) -> Result<Self::Options>;

    /// The time control that the flags ask for, in a game that can be played on the clock.
    fn clock(flags: &Self::Flags) -> Option<TimeControl> {
        let _ = flags;
        None
    }
}
