//! Whatever is read as a move, in a file or at the prompt, is legal.

#![no_main]

use board_core::chess::{Action, ChessGame, Config};
use common::{Game, Seed, Turn};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let start = "r3k2r/1P1pqpb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/P1PBB1pP/R3K2R w KQkq c6 0 1";
    let config = Config::default().with_start(start.parse().unwrap());
    let mut game = ChessGame::new(&config, Seed::new(0)).unwrap();
    for line in text.lines() {
        let Turn::Seat(seat) = game.turn() else { return };
        let legal = game.position().legal_moves();
        assert!(game.position().parse_san(line).ok().is_none_or(|mv| legal.contains(mv)));
        if let Ok(action) = game.read(seat, line) {
            let is_accepted = game.apply(seat, action).is_ok();
            assert!(is_accepted || !matches!(action, Action::Move(_)));
        }
    }
});
