//! Free boards and their actions are refused, or survive being written again.

#![no_main]

use board_core::free::{Board, ChessBoard, Config, FreeGame, GoBoard};
use common::{Game, Seed, Turn};

/// The first line may be a board, and every line is typed at it.
fn play<B: Board>(text: &str) {
    let board = serde_json::from_str::<B>(text.lines().next().unwrap_or_default());
    let config = Config::default().with_board(board.unwrap_or_default());
    let mut game = FreeGame::new(&config, Seed::new(7)).unwrap();
    for line in text.lines() {
        let Turn::Seat(seat) = game.turn() else { break };
        let Ok(action) = game.read(seat, line) else { continue };
        assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
        let before = game.clone();
        assert!(game.apply(seat, action).is_ok() || game == before);
    }
    let json = serde_json::to_string(game.board()).unwrap();
    assert_eq!(&serde_json::from_str::<B>(&json).unwrap(), game.board());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    play::<ChessBoard>(text);
    play::<GoBoard>(text);
});
