//! Each game that is read is written so that it reads the same.

#![no_main]

use board_core::chess::pgn;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for entry in pgn::read(bytes).filter(|entry| entry.error().is_none()) {
        let text = entry.game().to_string();
        let again: Vec<_> = pgn::read(text.as_bytes()).collect();
        assert_eq!(again.len(), 1, "{text}");
        assert_eq!((again[0].error(), again[0].position()), (None, entry.position()), "{text}");
        assert_eq!(again[0].game().to_string(), text);
    }
});
