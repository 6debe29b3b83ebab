//! Why a move was bad.

use board_core::{
    common::{ActionValue, Game, Seat},
    go::{self, Action, Fault, GoGame, RuleSet},
};

use crate::{diagram, point};

/// Each line is Black's move and the play that is expected after it.
fn fault(rows: &str, played: &str, best: &str) -> Option<Fault> {
    let game = GoGame::from(diagram(rows, RuleSet::Chinese));
    let value = |line: &str| {
        let mut actions = line.split(' ').map(|text| text.parse::<Action>().unwrap());
        ActionValue::new(actions.next().unwrap(), 0.5).with_line(actions)
    };
    go::fault(game.view(Seat::FIRST), &value(played), &value(best))
}

#[test]
fn a_chain_left_in_atari_is_named_only_if_the_better_move_saves_it() {
    let rows = "..... ..O.. .OXO. ..... .....";
    let found = fault(rows, "A1", "C2");
    assert!(
        matches!(found, Some(Fault::LeavesInAtari { chain, stones: 1, .. }) if chain == point("C3"))
    );
    assert_eq!(fault(rows, "A1", "E5"), None);
}

#[test]
fn a_self_atari_is_a_fault_if_it_is_expected_to_be_captured() {
    let rows = "..... ..... ..... OO... X.O..";
    assert_eq!(fault("..... ..... ..... O.... .....", "A1 E5", "C3"), None);
    let found = fault("..... ..... ..... OO... X....", "B1 C1", "C3");
    assert!(matches!(found, Some(Fault::SelfAtari { stones: 2, .. })));
    assert_eq!(fault(rows, "C3", "C3"), None);
}

#[test]
fn a_missed_capture_counts_its_stones() {
    let found = fault("..... ..... ..... XX... OO...", "E5", "C1");
    assert!(
        matches!(found, Some(Fault::MissesCapture { chain, stones: 2, .. }) if chain == point("A1"))
    );
}

#[test]
fn an_eye_a_lost_chain_a_lost_point_and_a_pass_are_told_apart() {
    assert_eq!(fault("..... ..... ..... XX... .X...", "A1", "C3"), Some(Fault::FillsOwnEye));
    let rows = "..... ..... ..... ..... X....";
    let found = fault(rows, "E5 A2 E4 B1", "B2");
    assert!(matches!(found, Some(Fault::LosesChain { reply, .. }) if reply == point("A2")));
    assert_eq!(fault(rows, "E5 C3", "C3"), Some(Fault::YieldsPoint(point("C3"))));
    assert_eq!(fault(rows, "pass", "C3"), Some(Fault::PassesEarly(point("C3"))));
    assert_eq!(fault(rows, "resign", "C3"), None);
}
