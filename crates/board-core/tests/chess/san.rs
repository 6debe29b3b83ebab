use board_core::chess::{Move, MoveError, Role};
use proptest::prelude::*;

use crate::{BUSY, position, random_game, seeded};

#[test]
fn a_move_is_read_in_any_spelling_and_written_in_one() {
    let three_queens = "8/7k/8/8/8/Q1Q5/8/Q3K3 w - - 0 1";
    for (fen, spellings, written) in [
        ("3k4/8/8/8/8/8/8/R3K3 w Q - 0 1", "0-0-0+ o-o-o OOO O–O–O e1c1 e1a1", "O-O-O+"),
        ("8/P7/8/8/8/8/7k/4K3 w - - 0 1", "a8Q a8=q a8/Q a8(Q) a7a8q a8=♕", "a8=Q"),
        ("4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1", "Nbc3 N1c3 Nb1-c3 b1c3 nc3 ♘c3 Nc3!?", "Nc3"),
        ("4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1", "bxc3 bc3 b2xc3 b:c3 Pbxc3", "bxc3"),
        ("4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1", "Bxc3 Bc3 B×c3 d2c3", "Bxc3"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "exd6e.p. exd6ep ed6 e5d6", "exd6"),
        ("k7/8/1K6/8/8/8/8/7R w - - 0 1", "Rh8 Rh8++ Ｒｈ８", "Rh8#"),
        (three_queens, "c3b2", "Qcb2"),
        (three_queens, "a1b2", "Q1b2"),
        (three_queens, "a3b2", "Qa3b2"),
        ("4k3/8/8/8/8/8/8/1K5R w H - 0 1", "b1h1 b1g1 0-0", "O-O"),
    ] {
        let position = position(fen);
        for text in spellings.split(' ').chain([written]) {
            let san = position.parse_san(text).and_then(|mv| position.san(mv));
            assert_eq!(san.as_deref(), Ok(written), "{text} in {fen}");
        }
    }
}

#[test]
fn a_pinned_piece_cannot_be_named() {
    let position = position("4r1k1/8/8/8/8/8/4N3/1N2K3 w - - 0 1");
    assert_eq!(position.parse_san("Nec3"), Err(MoveError::Pinned(Role::Knight)));
}

#[test]
fn what_is_no_move_is_unreadable() {
    for text in ["", "Nf9", "e", "Zf3", "O", "O-O-O-O", "00", "e4e", "Nb1c3d5", "e8=P", "马f3"] {
        assert_eq!(position(BUSY).parse_san(text), Err(MoveError::Unreadable), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_legal_move_survives_san_coordinates_and_json(seed: u64) {
        for (position, _) in random_game(seed, 200).plies() {
            for mv in position.legal_moves() {
                prop_assert_eq!(position.parse_san(&position.san(mv)?), Ok(mv));
                prop_assert_eq!(position.parse_san(&mv.to_string()), Ok(mv));
                prop_assert_eq!(serde_json::from_value::<Move>(serde_json::to_value(mv)?)?, mv);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn whatever_is_read_is_legal(text in "[KQRBNO0a-h1-8x=+-]{0,6}|[NBQ]?[a-h][1-8]|.{0,4}") {
        let position = position(BUSY);
        prop_assert!(position.parse_san(&text).ok().is_none_or(|mv| position.legal_moves().contains(mv)));
    }
}
