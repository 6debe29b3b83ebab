use board_core::chess::{Color, FenError, FenRepair, Position, PositionError, Square, Variant};
use proptest::prelude::*;

use crate::{position, random_game, seeded};

fn read(fen: &str) -> Result<(String, Vec<FenRepair>), FenError> {
    Position::from_fen(fen, Variant::Standard).map(|(read, repairs)| (read.to_string(), repairs))
}

#[test]
fn harmless_faults_are_repaired_and_told() {
    use FenRepair::*;
    for (fields, repairs) in [
        ("w KQkq - 0 0", &[CastlingRights, MoveZero][..]),
        ("w KQkq -", &[MissingFields, CastlingRights]),
        ("w - e6 0 1", &[EnPassant]),
        ("", &[MissingFields]),
        (" w\t-  - 0 1\r\n", &[]),
    ] {
        let sound = "4k3/8/8/8/8/8/8/4K3 w - - 0 1".to_owned();
        assert_eq!(read(&format!("4k3/8/8/8/8/8/8/4K3 {fields}")), Ok((sound, repairs.to_vec())));
    }
}

#[test]
fn an_en_passant_square_is_written_only_if_the_capture_is_legal() {
    let usable = "4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1";
    assert_eq!(read(usable), Ok((usable.to_owned(), vec![])));
    let pinned = ("8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1".to_owned(), vec![]);
    assert_eq!(read("8/8/8/8/k2pP2R/8/8/4K3 b - e3 0 1"), Ok(pinned));
}

#[test]
fn each_fault_is_named() {
    use PositionError::*;
    for (fen, error) in [
        ("", FenError::Board),
        ("4k4/8/8/8/8/8/8/4K3 w - - 0 1", FenError::Board),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", FenError::Board),
        ("4k3/8/8/8/8/8/8/4K3 x - - 0 1", FenError::Turn),
        ("4k3/8/8/8/8/8/8/4K3 w Z - 0 1", FenError::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e9 0 1", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenError::Counters),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 2", FenError::Counters),
        ("4k3/8/8/8/8/8/8/3KK3 w - - 0 1", Kings(Color::White).into()),
        ("4k3/pppppppp/p7/8/8/8/8/4K3 w - - 0 1", TooManyPieces(Color::Black).into()),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", PawnOnBackRank(Square::A8).into()),
        ("R3k3/8/8/8/8/8/8/4K3 w - - 0 1", CheckNotYourTurn(Color::Black).into()),
    ] {
        assert_eq!(read(fen), Err(error), "{fen}");
    }
}

#[test]
fn chess960_is_told_by_the_rights() {
    let inner_rooks = position("2rkr3/8/8/8/8/8/8/RR1K2RR w BGce - 0 1");
    assert_eq!(inner_rooks.to_string(), "2rkr3/8/8/8/8/8/8/RR1K2RR w GBkq - 0 1");
    assert_eq!(inner_rooks.shredder_fen(), "2rkr3/8/8/8/8/8/8/RR1K2RR w GBec - 0 1");
    for (fen, variant) in [
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", Variant::Standard),
        ("r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1", Variant::Chess960),
        ("rk5r/8/8/8/8/8/8/RK5R w KQkq - 0 1", Variant::Chess960),
        // White has castled, and the rights were never taken away.
        ("r3k2r/8/8/8/8/8/8/R4RK1 w KQkq - 0 1", Variant::Standard),
    ] {
        assert_eq!(position(fen).variant(), variant, "{fen}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_position_survives_fen_and_json(seed: u64) {
        for (position, _) in random_game(seed, 80).plies() {
            let read = Position::from_fen(&position.to_string(), position.variant());
            prop_assert_eq!(read, Ok((*position, vec![])));
            let json = serde_json::to_string(position).unwrap();
            prop_assert_eq!(&serde_json::from_str::<Position>(&json).unwrap(), position);
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_playable(seed: u64, slips in prop::collection::vec((0..90usize, "[1-8a-hKQRkqrPp/ w-]|."), 1..4)) {
        let mut letters: Vec<String> = random_game(seed, 9).position().to_string().chars().map(String::from).collect();
        for (place, slip) in slips {
            let place = place % letters.len();
            letters[place] = slip;
        }
        if let Ok(position) = letters.concat().parse::<Position>() {
            prop_assert_eq!(position.perft(2), position.successors().map(|(_, next)| next.perft(1)).sum::<u64>());
            prop_assert_eq!(Position::from_fen(&position.to_string(), position.variant()), Ok((position, vec![])));
        }
    }
}

#[test]
fn a_web_address_and_an_epd_line_are_read() {
    for (text, counters) in [
        ("4k3/8/8/8/8/8/8/4K2R_w_K_-_0_1", "0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+; id \"a\";", "0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w K - hmvc 3; fmvn 40;", "3 40"),
        ("4k3/8/8/8/8/8/8/4K2R w K - 2 9 ;D1 15 ;D2 66", "2 9"),
    ] {
        let read = crate::position(text);
        assert_eq!(read.to_string(), format!("4k3/8/8/8/8/8/8/4K2R w K - {counters}"));
        assert_eq!(read.legal_moves().len(), 15);
    }
}
