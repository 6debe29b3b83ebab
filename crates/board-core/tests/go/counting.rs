use board_core::go::{self, Color, Position, Revision, RuleSet, Rules};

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

fn japanese_9x9(stones: &str) -> Position {
    replay(format!("(;SZ[9]KM[0]RU[Japanese]{stones};B[];W[])"))
}

#[test]
fn a_seki_with_stones_thrown_in_stands() {
    let seki = japanese_9x9(
        "AB[ea][fa][ga][ab][bb][gb][ec][fc][gc][cd][dd][ed][be][ce][af][bf][df][ef][ff][gf]\
         [hf][if][ag][bg][cg][dg]AW[ba][da][cb][db][eb][fb][bc][cc][dc][ad][bd][ae][eg][fg]\
         [gg][hg][ig][ah][bh][ch][dh][eh]",
    );
    assert_eq!(go::dead_stones(seki.board()), []);
    assert_eq!(result(seki, RuleSet::Japanese), "B+4");
}

#[test]
fn a_false_eye_that_must_be_filled_is_no_territory_except_in_the_first_revision() {
    let mut game = japanese_9x9(
        "AB[ca][ea][cb][db][dc][dd][de][df][dg][dh][di]AW[fa][eb][fb][ec][ed][ee][ef][eg][eh]\
         [ei]",
    );
    assert_eq!(result(game.clone(), RuleSet::Japanese), "W+9");
    game.set_rules(game.rules().with_revision(Revision::First));
    assert_eq!(game.count(&[]).to_string(), "W+8");
}

#[test]
fn a_connection_is_forced_once_the_neutral_points_are_filled_and_may_force_another() {
    let owner = |rows, at| without_komi(rows).count(&[]).territory_at(point(at));
    // E4 has a neutral liberty, which cannot connect it.
    assert_eq!(owner("..X.X.O. ..XXOOO. ...XO... ...XO...", "D4"), None);
    // With F4 connected, the longer chain has only D4.
    let chain = "..X.X.XO. ..XXOXOO. ...XOOO.. ...XO....";
    assert_eq!([owner(chain, "F4"), owner(chain, "D4")], [None, None]);
    // Here the neutral point E3 would connect it.
    assert_eq!(owner("..X.XO.. ..XX.O.. ...XOO.. ...XO...", "D4"), Some(Color::Black));
}

#[test]
fn bent_four_in_the_corner_is_dead() {
    let game = japanese_9x9(
        "AB[aa][ba][ea][ga][ab][eb][gb][cc][dc][ec][gc][cd][gd][ae][be][ce][ge][gf][gg][gh]\
         [gi]AW[da][ha][bb][cb][db][hb][bc][hc][ad][bd][hd][he][hf][hg][hh][hi]",
    );
    assert_eq!(go::dead_stones(game.board()), points("A6 B6 B7 B8 C8 D8 D9"));
    assert_eq!(result(game, RuleSet::Japanese), "B+40");
}

#[test]
fn a_territory_with_a_gap_in_its_border_is_still_its_holders() {
    // Black has not blocked at A6, where White can crawl a step or two.
    let open = without_komi(
        "......... ......... .XXXXXXXX .XOOOOOOO OOO...... ......... ......... ......... .........",
    );
    assert_eq!(open.count(&[]).tally(Color::Black).territory(), 0);
    let count = go::count_with_closed_borders(&open, &[]);
    assert_eq!(["J9", "A6"].map(|at| count.territory_at(point(at))), [Some(Color::Black), None]);
}

#[test]
fn no_border_is_closed_in_the_opening() {
    let opening = replay("(;SZ[9];B[cc];W[gg];B[cg];W[gc])");
    assert_eq!(go::count_with_closed_borders(&opening, &[]), opening.count(&[]));
}
