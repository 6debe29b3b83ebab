//! A FEN is refused, or gives a position that survives its text and can be played and searched.

#![no_main]

use board_core::chess::{Engine, History, Limits, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(position) = text.parse::<Position>() else { return };
    let again = Position::from_fen(&position.to_string(), position.variant());
    assert_eq!(again, Ok((position, vec![])));
    for (mv, next) in position.successors() {
        assert_eq!(position.after(mv), Ok(next));
        assert_eq!(position.parse_san(&position.san(mv).unwrap()), Ok(mv));
        assert_eq!(Position::from_fen(&next.to_string(), next.variant()), Ok((next, vec![])));
    }
    let limits = Limits::default().with_nodes(200);
    let best = Engine::with_table_bytes(4096).search(&History::new(position), &limits);
    assert_eq!(best.is_some(), !position.legal_moves().is_empty());
});
