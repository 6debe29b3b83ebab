//! Moves in a beginner's words, and the pieces that make a move illegal.

use board_core::chess::{ActionError, ChessGame, MoveError, Role, Square};
use common::Game;

use crate::{BUSY, history, position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PROMOTING: &str = "3r3k/4P3/8/8/8/8/8/4K3 w - - 0 1";

fn read(fen: &str, typed: &str) -> Result<String, ActionError> {
    let game = ChessGame::from(history(fen, ""));
    game.read(game.position().turn().seat(), typed).map(|action| action.to_string())
}

#[test]
fn a_move_may_be_said_in_english_or_chinese() {
    let cases = [
        (START, "g1f3", "knight to f3|Horse f3|move my knight from g1 to f3|g1 to f3|N to f3"),
        (START, "g1f3", "马到f3|騎士到Ｆ３|把g1的马跳到f3。|从g1到f3|马gf3"),
        (START, "e2e4", "pawn to e4|E2 to E4|move to e4|兵到e4|pawn e4."),
        (BUSY, "e1g1", "castle kingside|short castle|castle king's side|king to g1|短易位"),
        (BUSY, "e1c1", "castles long|castle on the queen side|长易位|后翼易位"),
        (BUSY, "a1b1", "castle to b1|城堡到b1"),
        (BUSY, "d5e6", "pawn takes e6|pawn to e6|d5 takes pawn|d takes e6|兵吃e6"),
        (BUSY, "e2a6", "take the bishop|capture a6|bishop takes bishop|象吃象|吃a6"),
        (PROMOTING, "e7e8q", "e8 queen|pawn to e8 and becomes a queen|e8升变为后|e7 e8 q"),
        (PROMOTING, "e7d8n", "pawn takes rook and promotes to knight|capture e7 d8 knight"),
    ];
    for (fen, wanted, all) in cases {
        for typed in all.split('|') {
            assert_eq!(read(fen, typed).as_deref(), Ok(wanted), "{typed}");
        }
    }
}

#[test]
fn castle_alone_takes_the_only_wing_or_says_why_not() {
    for typed in ["castle", "王车易位", "王車易位"] {
        assert_eq!(read("4k3/8/8/8/8/8/8/R3K2R w Q - 0 1", typed).as_deref(), Ok("e1c1"));
    }
    assert_eq!(read(BUSY, "castle"), Err(ActionError::WhichWing));
    for (fen, error) in [
        (START, MoveError::CastlingBlocked),
        ("3rk3/8/8/8/8/8/8/R3KB1R w KQ - 0 1", MoveError::CastlingThroughCheck),
        ("4k3/8/8/8/8/8/8/R3K2R w - - 0 1", MoveError::NoCastlingRight),
    ] {
        assert_eq!(read(fen, "castle"), Err(error.into()));
    }
}

#[test]
fn words_that_fit_no_move_or_several_are_refused_with_the_cause() {
    for (fen, typed, error) in [
        (START, "bishop to c4", MoveError::Blocked(Role::Bishop, Square::C4).into()),
        (START, "knight takes f3", ActionError::NothingToCapture(Square::F3)),
        (START, "take the queen", ActionError::NoSuchCapture),
        (START, "knight", MoveError::Unreadable.into()),
        (START, "long e4", MoveError::Unreadable.into()),
        (START, "e2 e3 e4", MoveError::Unreadable.into()),
        (BUSY, "knight to d3 please", MoveError::Unreadable.into()),
        (BUSY, "take h3", MoveError::Ambiguous(Square::G2, Square::F3).into()),
        (BUSY, "knight takes pawn", ActionError::WhichSquare(Square::G6, Square::D7)),
        (PROMOTING, "pawn takes rook", MoveError::MustPromote.into()),
    ] {
        assert_eq!(read(fen, typed), Err(error), "{typed}");
    }
}

#[test]
fn the_culprit_is_named_only_when_there_is_no_doubt() {
    for (fen, san, culprit) in [
        (START, "Ra5", Some(Square::A2)),
        ("4k3/8/8/4p3/4P3/8/8/4K3 w - - 0 1", "e5", Some(Square::E5)),
        ("4k3/8/8/8/1b6/2N5/8/4K3 w - - 0 1", "Nd5", Some(Square::B4)),
        ("4r2k/8/8/8/1b6/2N5/4N3/4K3 w - - 0 1", "Nd5", None),
        ("4r2k/8/8/8/8/8/P7/4K3 w - - 0 1", "a3", Some(Square::E8)),
        ("4r2k/8/8/8/8/8/4K3/8 w - - 0 1", "Ke1", Some(Square::E8)),
        ("5rk1/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", Some(Square::F8)),
    ] {
        let position = position(fen);
        assert_eq!(position.culprit(position.parse_san(san).unwrap_err()), culprit, "{fen}");
    }
}
