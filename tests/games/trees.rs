//! Recorded games as trees, and what one player's games come to.

use std::time::Duration;

use arena::{
    Match,
    review::{PlayedGame, PlayerReport, Reviewer, Weakness},
};
use board_core::{
    chess::{ChessGame, pgn},
    go::{GoGame, sgf},
};
use common::{Game, GameTree, Level, NodeId, Phase, Seat};

const SECOND: Seat = Seat::new(1);

fn chess(text: &str) -> GameTree<ChessGame> {
    pgn::read(text.as_bytes()).next().unwrap().into_game().unwrap().into()
}

fn go(text: &str) -> GameTree<GoGame> {
    sgf::read(text.as_bytes()).next().unwrap().unwrap().try_into().unwrap()
}

fn moves(tree: &GameTree<ChessGame>) -> String {
    tree.text().unwrap().rsplit("\n\n").next().unwrap().trim().replace('\n', " ")
}

#[test]
fn a_tree_has_what_the_file_says() {
    let game = chess("[White \"Ann\"] [Date \"2024.03.??\"] 1. e4 {mine [%clk 1:02:03.5]} e5 0-1");
    let first = game.mainline().next().unwrap();
    assert_eq!((game.players(), first.comment()), (&["Ann".into(), String::new()][..], "mine"));
    assert_eq!(first.time_left(), Some(Duration::from_millis(3_723_500)));
    assert_eq!(game.date(), "2024-03".parse().ok());
    assert_eq!(game.outcome().unwrap().winners(), [SECOND]);

    let game = go("(;SZ[5]RE[W+0.5];B[aa]BL[30]WL[9];W[bb]WL[8.0])");
    assert!(game.mainline().map(|it| it.time_left().unwrap().as_secs()).eq([30, 8]));
    assert_eq!(game.outcome().unwrap().winners(), [SECOND]);
    assert!(go("(;RE[Void])").outcome().is_none() && chess("1. e4 *").outcome().is_none());
}

#[test]
fn a_match_begins_after_the_last_step_that_the_rules_refuse() {
    let game = chess("1. e4 -- 2. d4 d5 *");
    assert_eq!(Match::at_node(&game, game.end().id()).unwrap().history().len(), 2);
    let game = go("(;SZ[5];B[aa];AW[bb];W[cc])");
    let played = Match::at_node(&game, game.end().id()).unwrap();
    assert_eq!(played.game().position().board().rows()[..3], ["X....", ".O...", "..O.."]);
}

#[test]
fn a_move_after_the_end_leaves_the_game_as_it_was_played() {
    let mut game = chess("1. e4 e5 1-0");
    let (end, position) = (game.end().id(), game.end().game().unwrap());
    for name in ["Nf3", "f4", "Nf3"] {
        game.add_variation(end, Seat::FIRST, position.read(Seat::FIRST, name).unwrap()).unwrap();
    }
    assert_eq!(game.add_variation(end, Seat::FIRST, "e1e8".parse().unwrap()), None);
    assert_eq!(moves(&game), "1. e4 e5 (1... e5 2. Nf3 (2. f4)) 1-0");
}

#[test]
fn a_merge_adds_only_what_is_new() {
    let mut game = chess("1. e4 {mine} e5 *");
    game.merge(NodeId::ROOT, &chess("1. e4 {mine} c5 {theirs} *"));
    assert_eq!(moves(&game), "1. e4 {mine} 1... e5 (1... c5 {theirs}) *");
}

#[test]
fn a_trend_takes_enough_games() {
    let game = chess(
        "1. e4 {[%clk 0:05:00]} e5 2. Nf3 {[%clk 0:04:00]} Nc6 3. Ba6 {[%clk 0:00:09]} bxa6 0-1",
    );
    let review = Reviewer::new(Level::new(3)).review(&game).unwrap();
    let report = |games| {
        let played = |number| {
            PlayedGame::new(number, &game, Seat::FIRST).with_review(
                &game,
                &review,
                ToString::to_string,
            )
        };
        PlayerReport::new(&(0..games).map(played).collect::<Vec<_>>())
    };
    let few = report(3);
    assert_eq!(few.by_clock.unwrap().map(|it| (it.moves, it.errors)), [(6, 0), (3, 3)]);
    assert_eq!((few.by_phase[0].0, few.faults[0].games, few.all.lost), (Phase::Opening, 3, 3));
    assert_eq!((few.weaknesses, report(12).weaknesses), (vec![], vec![Weakness::TimeTrouble]));
}
