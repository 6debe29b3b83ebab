use board_core::go::{self, Color, Position, RuleSet, Rules};

use crate::{diagram, point, points, replay};

/// The result under `set` with the position's own komi, and with dead stones found unaided.
fn result(mut position: Position, set: RuleSet) -> String {
    position.set_rules(Rules::new(set).with_komi(position.rules().komi()));
    position.count(&go::dead_stones(position.board())).to_string()
}

fn without_komi(rows: &str) -> Position {
    diagram(rows, Rules::new(RuleSet::Japanese).with_komi(Default::default()))
}

#[test]
fn white_is_compensated_for_a_handicap_as_each_rule_set_says() {
    let game = replay(
        "(;SZ[7]HA[2]KM[0.5]AB[db][df];W[ea];B[da];W[eb];B[dc];W[ec];B[dd];W[ed];B[de];W[ee];B[dg]\
         ;W[ef];B[];W[eg];B[];W[])",
    );
    let results = [RuleSet::Chinese, RuleSet::Aga, RuleSet::Japanese, RuleSet::NewZealand];
    assert_eq!(results.map(|set| result(game.clone(), set)), ["B+4.5", "B+5.5", "B+6.5", "B+6.5"]);
}

#[test]
fn eyes_in_seki_are_area_but_no_territory() {
    let seki = replay("(;SZ[5]KM[0]AB[ba][ab:bb][ac:be]AW[da][db:eb][cb][cc:ee];B[];W[])");
    assert_eq!(go::seki_stones(seki.board(), &[]).len(), 22);
    assert_eq!(result(seki.clone(), RuleSet::Chinese), "W+4");
    assert_eq!(result(seki, RuleSet::Japanese), "0");
}

#[test]
fn dead_stones_come_off_except_under_tromp_taylor() {
    let game = replay("(;SZ[7]KM[0]AB[da:dg]AW[ea:eg][bd];B[];W[])");
    assert_eq!(go::dead_stones(game.board()), points("B4"));
    let results = [RuleSet::Chinese, RuleSet::Japanese, RuleSet::TrompTaylor];
    assert_eq!(results.map(|set| result(game.clone(), set)), ["B+7", "B+8", "W+15"]);
}

#[test]
fn a_count_is_a_sum_and_one_stone_marks_its_chain() {
    let count =
        diagram("...XO.. OO.XO.. ...XO.. ...XO..", RuleSet::Japanese).count(&points("A3 G1 Z25"));
    let [black, white] = Color::ALL.map(|color| *count.tally(color));
    assert_eq!(count.dead(), points("A3 B3"));
    assert_eq!((black.territory(), black.prisoners(), black.total().points()), (12, 2, 14.0));
    assert_eq!((white.territory(), white.stones(), white.total().points()), (8, 0, 14.5));
    assert_eq!(["A3", "D1"].map(|at| count.territory_at(point(at))), [Some(Color::Black), None]);
}

#[test]
fn neutral_points_left_unfilled_make_no_seki() {
    assert_eq!(result(without_komi(".X.O.. XX.O.. .X.O.. XX.O.."), RuleSet::Japanese), "W+6");
}

#[test]
fn a_seki_without_eyes_stands() {
    let seki = without_komi(
        ".XXX.OX..
         OXXOOOX..
         OOOOXXX..
         XXXXX....
         .........",
    );
    assert_eq!(go::dead_stones(seki.board()), []);
}

#[test]
fn cutting_stones_in_seki_are_not_given_away_as_if_they_were_in_an_eye() {
    let seki = without_komi(
        "O.XO.O.O.
         O.XOOOOOO
         OOOXXXXXX
         XXXX.....
         .........",
    );
    assert_eq!(go::dead_stones(seki.board()), []);
    assert_eq!(result(seki, RuleSet::Japanese), "B+11");
}

#[test]
fn a_group_with_one_big_eye_is_dead() {
    let game = without_komi(
        ".XX.OX...
         OXOOOX...
         OOOXXX...
         XXXX.....
         .........",
    );
    assert_eq!(go::dead_stones(game.board()), points("A3 B3 C3 A4 C4 D4 E4 E5"));
}

#[test]
fn a_group_with_two_eyes_lives_however_small() {
    let game = without_komi(".O.OX.... OOOOX.... XXXXX.... ......... .........");
    assert_eq!(go::dead_stones(game.board()), []);
    assert_eq!(game.count(&[]).tally(Color::White).territory(), 2);
}

#[test]
fn an_empty_board_is_nobodys() {
    for rows in [".", "... ... ..."] {
        assert_eq!(result(without_komi(rows), RuleSet::Chinese), "0");
    }
}
