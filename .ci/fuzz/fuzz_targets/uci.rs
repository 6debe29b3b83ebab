//! Any UCI line is read or passed over, and a `position` command gives a game with all its moves.

#![no_main]

use board_core::chess::Variant;
use cli::protocols::uci::line::Command;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(Command::Position(setup)) = Command::parse(text) else { return };
    let Ok(history) = setup.history(Variant::Standard) else { return };
    // A null move starts the history afresh.
    let since_null = setup.moves.iter().rev().take_while(|it| *it != "0000");
    assert_eq!(history.plies().len(), since_null.count());
});
