//! Any bytes are refused, or give games that can be counted, written and exported without change.

#![no_main]

use std::io::Read;

use board_core::go::{
    Position,
    sgf::{self, Game, Reader},
};

fn read_back(record: &Game) -> Game {
    sgf::read(record.to_string().as_bytes()).next().unwrap().unwrap()
}

fn gist(position: &Position) -> impl PartialEq + std::fmt::Debug + use<> {
    (position.board().rows(), position.rules(), position.moves().collect::<Vec<_>>())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (head, tail) = bytes.split_at(bytes.len() / 2);
    assert_eq!(Reader::new(head.chain(tail)).count(), sgf::read(bytes).count());
    for record in sgf::read(bytes).flatten() {
        let again = read_back(&record);
        assert_eq!(again.to_string(), record.to_string());

        let replay = record.replay();
        let position = replay.position();
        position.count(&[]);
        assert_eq!(gist(again.replay().position()), gist(position));
        assert_eq!(gist(read_back(&position.into()).replay().position()), gist(position));
    }
});
