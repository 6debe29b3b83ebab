//! A record of any game is refused, or survives being written again.

#![no_main]

use arena::Record;
use beetle_core::BeetleGame;
use board_core::{chess::ChessGame, go::GoGame};
use common::Game;
use pacman_core::PacmanGame;
use point24_core::Point24Game;
use sevens_core::SevensGame;

fn read<G: Game>(bytes: &[u8]) {
    let Ok(record) = Record::<G>::read(bytes) else { return };
    let text = Record::text_of(record.played(), record.players());
    let again = Record::<G>::read(text.as_bytes()).unwrap();
    assert_eq!(again.played().history(), record.played().history());
    assert_eq!(again.played().outcome(), record.played().outcome());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read::<BeetleGame>(bytes);
    read::<ChessGame>(bytes);
    read::<GoGame>(bytes);
    read::<PacmanGame>(bytes);
    read::<Point24Game>(bytes);
    read::<SevensGame>(bytes);
});
