use std::collections::HashSet;

use board_core::chess::{Color, Ending, Move, MoveError, Position, PositionBuilder, Role, Square};

use crate::{BUSY, history, position, random_game};

#[test]
fn perft_gives_the_counts_of_the_chess_programming_wiki() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4_865_609),
        (BUSY, 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11_030_083),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
    ] {
        assert_eq!(position(fen).perft(depth), nodes, "{fen}");
        assert_eq!(position(fen).divide(depth).iter().map(|share| share.1).sum::<u64>(), nodes);
    }
}

#[test]
fn chess960_castling_gives_the_counts_of_python_chess() {
    for (fen, nodes) in [
        ("1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1", 272_627),
        ("rk5r/8/8/8/8/8/8/5RKR w FHah - 0 1", 220_320),
        ("2rkr3/pp4pp/8/8/8/8/PP4PP/RR1K2RR w BGce - 0 1", 163_585),
    ] {
        assert_eq!(position(fen).perft(4), nodes, "{fen}");
    }
}

#[test]
fn the_960_starts_differ_and_have_their_usual_numbers() {
    let rank = |number| Position::chess960(number).map(|start| start.to_string()[..8].to_owned());
    for (number, pieces) in
        [(0, "bbqnnrkr"), (95, "nnrkrqbb"), (700, "rbqknnbr"), (959, "rkrnnqbb")]
    {
        assert_eq!(rank(number).unwrap(), pieces);
    }
    assert_eq!((0..=u16::MAX).filter_map(rank).collect::<HashSet<_>>().len(), 960);
    assert_eq!(rank(960), None);
}

#[test]
fn a_castling_rook_may_not_uncover_its_king() {
    let shielded = position("4k3/8/8/8/8/8/8/qRK5 w B - 0 1");
    assert_eq!(shielded.legal_moves().len(), 4);
    assert_eq!(shielded.parse_san("O-O-O"), Err(MoveError::CastlingThroughCheck));
}

#[test]
fn the_generator_and_the_judge_agree_on_every_conceivable_move() {
    for seed in 0..12 {
        for (position, _) in random_game(seed, 160).plies().step_by(3) {
            let pairs =
                Square::all().flat_map(|from| Square::all().map(move |to| Move::new(from, to)));
            let conceivable = pairs.flat_map(|mv| Role::ALL.map(|role| mv.promoting_to(role)));
            let (legal, mut accepted) = (position.legal_moves(), Vec::new());
            for mv in conceivable {
                assert_eq!(legal.contains(mv), position.is_legal(mv), "{mv} in {position}");
                accepted.extend(legal.contains(mv).then_some(mv));
            }
            // They were tried in the order of `Move`, which the list must keep.
            assert!(accepted.is_sorted());
            assert_eq!(legal.iter().collect::<Vec<_>>(), accepted);
            assert_eq!((0..).map_while(|place| legal.get(place)).collect::<Vec<_>>(), accepted);
            assert_eq!(legal.len(), accepted.len());
        }
    }
}

#[test]
fn a_refusal_names_the_law() {
    use MoveError::*;
    let castling = "r3k2r/8/8/8/8/8/6p1/RN2K2R w KQ - 0 1";
    for (fen, text, error) in [
        (BUSY, "d4d5", EmptySquare(Square::D4)),
        (BUSY, "a7a5", OpponentsPiece(Square::A7)),
        (BUSY, "Qe2", OwnPiece(Square::E2)),
        (BUSY, "Nh4", OutOfReach(Role::Knight, Square::H4)),
        (BUSY, "a1a3", Blocked(Role::Rook, Square::A3)),
        (BUSY, "h4", Blocked(Role::Pawn, Square::H4)),
        (BUSY, "a2a3q", CannotPromote),
        (castling, "Qd1", NoSuchPiece(Role::Queen)),
        (castling, "O-O", CastlingThroughCheck),
        (castling, "e1c1", CastlingBlocked),
        (castling, "Kf1", IntoCheck(Square::F1)),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "e1g1", NoCastlingRight),
        ("4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1", "a3", StillInCheck),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1", "exd6", OutOfReach(Role::Pawn, Square::D6)),
        ("4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1", "Nd2", Ambiguous(Square::B1, Square::F1)),
        ("8/P7/8/8/8/8/7k/4K3 w - - 0 1", "a8", MustPromote),
    ] {
        assert_eq!(position(fen).parse_san(text), Err(error), "{text} in {fen}");
    }
}

#[test]
fn an_en_passant_square_that_cannot_be_used_does_not_count() {
    let played = history("8/8/8/8/k3p2R/8/3P4/4K3 w - - 0 1", "d4 Ka5 Ke2 Ka4 Ke1 Ka5 Ke2 Ka4 Ke1");
    assert_eq!(played.claimable_draw(), Some(Ending::ThreefoldRepetition));
    let usable = history("8/8/8/8/k3p3/8/3P4/4K3 w - - 0 1", "d4 Ka5 Ke2 Ka4 Ke1 Ka5 Ke2 Ka4 Ke1");
    assert_eq!(usable.repetitions(), 2);
}

#[test]
fn a_lost_castling_right_makes_another_position() {
    assert_eq!(history("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2 Kd8 Rh1 Ke8").repetitions(), 1);
}

#[test]
fn mate_comes_before_the_75_move_rule() {
    let fen = "k7/8/1K6/8/8/8/8/7R w - - 149 120";
    assert_eq!(history(fen, "").ending(), None);
    assert_eq!(history(fen, "").claimable_draw(), Some(Ending::FiftyMoves));
    assert_eq!(history(fen, "Rh8").ending(), Some(Ending::Checkmate(Color::White)));
    assert_eq!(history(fen, "Rh2").ending(), Some(Ending::SeventyFiveMoves));
}

#[test]
fn insufficient_material_is_judged_for_each_side() {
    for (black, white, verdicts) in [
        ("8", "2N5", [true, true]),
        ("4q3", "2N5", [true, false]),
        ("4r3", "2N5", [false, false]),
        ("4n3", "2N5", [false, false]),
        ("8", "2NN4", [false, true]),
        ("4b3", "2B5", [true, true]),
        ("3b4", "2B5", [false, false]),
        ("4r3", "2B5", [true, false]),
        ("4p3", "8", [true, false]),
    ] {
        let position = position(&format!("8/8/4k3/{black}/8/{white}/8/3K4 w - - 0 1"));
        assert_eq!(
            Color::ALL.map(|side| position.has_insufficient_material(side)),
            verdicts,
            "{position}"
        );
        assert_eq!(position.ending() == Some(Ending::InsufficientMaterial), verdicts == [true; 2]);
    }
}

#[test]
fn keys_are_frozen_and_do_not_depend_on_the_way_there() {
    // Computed from the definition by a separate program.
    assert_eq!(
        history(&Position::default().to_string(), "e4").position().key(),
        0x9757_4ccf_77fe_c6ec
    );
    for seed in 0..20 {
        for (position, _) in random_game(seed, 200).plies() {
            assert_eq!(PositionBuilder::from(*position).build().unwrap().key(), position.key());
        }
    }
}

#[test]
fn undo_goes_back_through_every_position() {
    let mut played = random_game(1, 100);
    let plies: Vec<_> = played.plies().map(|(position, mv)| (*position, mv)).collect();
    for (position, mv) in plies.into_iter().rev() {
        assert_eq!((played.undo(), *played.position()), (Some(mv), position));
    }
    assert_eq!(played.undo(), None);
}
