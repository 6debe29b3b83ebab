use common::TimeControl;
use ui::{report::review::game_report::GameReport, text::prefs::Prefs};

use crate::failure::Result;

/// A game's part of the command line. With it come all the shared commands.
pub trait GameFlags: GameReport {
    /// The flags of `play` and `simulate` that set the game up.
    type Flags: clap::Args;

    /// What a user types to run it, such as `board chess`.
    const COMMAND: &'static str;

    /// The options that the flags give, with any files that they name read.
    fn options(prefs: &Prefs, flags: &Self::Flags) -> Result<Self::Options>;

    /// The time control that the flags ask for, in a game that can be played on the clock.
    fn clock(flags: &Self::Flags) -> Option<TimeControl> {
        let _ = flags;
        None
    }
}
