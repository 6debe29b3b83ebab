//! Any UCI line is read or passed over, and a `position` command gives a game with all its moves.

#![no_main]

use board_core::chess::{Variant, uci::Command};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some(Command::Position(setup)) = Command::parse(text) else { return };
    let Ok(history) = setup.history(Variant::Standard) else { return };
    // A null move starts the history afresh.
    let moves: Vec<_> = text.split_whitespace().skip_while(|&it| it != "moves").skip(1).collect();
    let since_null = moves.iter().rev().take_while(|it| **it != "0000");
    assert!(history.plies().len() <= since_null.count());
});
