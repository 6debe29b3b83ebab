//! `--rules free`: a bare chess or Go board, under the flags of its own game.

use std::path::Path;

use board_core::{
    chess::ChessGame,
    free::{ChessBoard, FreeGame, GoBoard},
    go::GoGame,
};
use common::{Game, TimeControl};
use ui::{games::free::board_text::FreeBoardText, text::prefs::Prefs};

use crate::{
    commands::{
        args::NoFlags,
        command::{Command, GameTool},
        game_files::GameFiles,
        game_flags::GameFlags,
    },
    failure::Result,
    games::{chess, go},
    storage::save_file,
};

/// A free board, and the game whose flags it takes.
pub trait FreeBoardFlags: FreeBoardText {
    type Lawful: GameFlags<Options = Self::Options>;

    /// Whether the flags ask for the free rules.
    fn is_free(flags: &Flags<Self>) -> bool;
}

type Flags<B> = <<B as FreeBoardFlags>::Lawful as GameFlags>::Flags;

impl FreeBoardFlags for ChessBoard {
    type Lawful = ChessGame;

    fn is_free(flags: &Flags<Self>) -> bool {
        flags.rules == chess::flags::Rules::Free
    }
}

impl FreeBoardFlags for GoBoard {
    type Lawful = GoGame;

    fn is_free(flags: &Flags<Self>) -> bool {
        flags.is_free()
    }
}

impl<B: FreeBoardFlags> GameFlags for FreeGame<B> {
    type Flags = Flags<B>;

    const COMMAND: &'static str = B::Lawful::COMMAND;

    fn options(prefs: &Prefs, flags: &Flags<B>) -> Result<B::Options> {
        B::Lawful::options(prefs, flags)
    }

    fn clock(flags: &Flags<B>) -> Option<TimeControl> {
        B::Lawful::clock(flags)
    }
}

impl GameFiles<FreeGame<ChessBoard>> for chess::files::Files {}
impl GameFiles<FreeGame<GoBoard>> for go::files::Files {}

/// Runs a command under the free rules or the lawful ones. A new game goes by its flags, and an old
/// one by its file.
pub fn run_either<B: FreeBoardFlags>(
    prefs: &Prefs,
    command: Command<
        Flags<B>,
        impl GameTool,
        NoFlags,
        impl GameFiles<B::Lawful> + GameFiles<FreeGame<B>>,
    >,
) -> Result {
    let can_go_on = |path: &Path| {
        save_file::can_go_on::<B::Lawful>(path) || save_file::can_go_on::<FreeGame<B>>(path)
    };
    let is_free = match command.flags() {
        Some(flags) => B::is_free(flags),
        None => command
            .recorded_game(prefs, B::Lawful::COMMAND, can_go_on)
            .is_some_and(|game| game == FreeGame::<B>::NAME),
    };
    if is_free { command.run::<FreeGame<B>>(prefs) } else { command.run::<B::Lawful>(prefs) }
}
