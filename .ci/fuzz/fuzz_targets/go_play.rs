//! Any config and any typed lines are refused, or make a game that a bot can go on with.

#![no_main]

use board_core::go::{Config, GoGame, SearchBot};
use common::{Game, Seed, Turn};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let small = || Config::default().with_size("4x3".parse().unwrap());
    let config =
        lines.next().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_else(small);
    let Ok(mut game) = GoGame::new(&config, Seed::new(1)) else { return };
    for line in lines {
        let Turn::Seat(seat) = game.turn() else { break };
        let Ok(action) = game.read(seat, line) else { continue };
        assert_eq!(action.to_string().parse().as_ref(), Ok(&action));
        let _ = game.apply(seat, action);
    }
    assert_eq!(game.outcome().is_some(), game.turn() == Turn::Over);

    let found = SearchBot::with_nodes(4).analyse(game.position(), &mut Seed::new(1).chance());
    assert_eq!(game.position().check(found.best_move()), Ok(()));
});
