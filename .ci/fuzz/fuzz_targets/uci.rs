//! Any UCI line is read or passed over, and a game survives its `position` command.

#![no_main]

use board_core::chess::Variant;
use cli::protocols::uci::line::{Command, Reply, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    Reply::parse(text);
    let Some(Command::Position(setup)) = Command::parse(text) else { return };
    let Ok(history) = setup.history(Variant::Standard) else { return };
    let Some(Command::Position(again)) = Command::parse(&Setup::of(&history).to_string()) else {
        panic!("{history:?} has no command");
    };
    assert_eq!(again.history(history.start().variant()), Ok(history));
});
