//! `--rules free`: a bare chess or Go board, under the flags of its own game.

use std::path::Path;

use board_core::{
    chess::ChessGame,
    free::{ChessBoard, FreeGame, GoBoard},
    go::GoGame,
};
use clap::{Args, Subcommand};
use common::TimeControl;
use ui::{files::ReadOptions, text::Prefs};

use crate::{
    commands::{Command, GameFlags, NoFlags},
    failure::Result,
    storage::save_file,
};

/// Implements [`GameFlags`] for a free board, with the flags of chess or Go.
macro_rules! borrow_flags {
    ($board:ty, $game:ty) => {
        impl GameFlags for FreeGame<$board> {
            type Flags = <$game as GameFlags>::Flags;

            const COMMAND: &'static str = <$game>::COMMAND;

            fn options(prefs: &Prefs, flags: &Self::Flags) -> Result<Self::Options> {
                <$game>::options(prefs, flags)
            }

            fn clock(flags: &Self::Flags) -> Option<TimeControl> {
                <$game>::clock(flags)
            }
        }
    };
}

borrow_flags!(ChessBoard, ChessGame);
borrow_flags!(GoBoard, GoGame);

/// Runs a command for the game `G` or for its `Free` board. For a new game `is_free` chooses from
/// the flags; for a saved game the name in its file decides.
pub fn run_either<G: GameFlags, Free: GameFlags<Flags = G::Flags>, Tool: Subcommand>(
    prefs: &Prefs,
    command: Command<G::Flags, Tool, NoFlags, impl Args + Into<ReadOptions>>,
    is_free: fn(&G::Flags) -> bool,
    run_tool: fn(&Prefs, Tool) -> Result,
) -> Result {
    let can_go_on =
        |path: &Path| save_file::can_go_on::<G>(path) || save_file::can_go_on::<Free>(path);
    let recorded = || command.recorded_game(prefs, G::COMMAND, can_go_on);
    match command.flags().map_or_else(|| recorded().is_some_and(|it| it == Free::NAME), is_free) {
        true => command.run::<Free>(prefs, run_tool),
        false => command.run::<G>(prefs, run_tool),
    }
}
