//! Going back to play after two passes, as each rule book has it.

use board_core::{
    common::{Game, Seat, Turn},
    go::{Color, Config, GameResult, GoGame, Phase, Revision, RuleSet, Rules},
};
use serde_json::json;

use crate::{
    game::{act, finished, start},
    points, replay, size,
};

/// Black wins by half a point if White's stone on A7 is dead. White is to move.
const CLOSE: &str =
    "(;SZ[7]RU[Japanese]KM[5.5]AB[da:dg][ac:cc][ae:ce]AW[ea:eg][fc][gc][fe][ge][aa]PL[W])";

fn after(rules: impl Into<Rules>, actions: &str) -> GoGame {
    let mut game = start(&Config::default().with_size(size("9")).with_rules(rules));
    act(&mut game, actions).unwrap();
    game
}

fn result(game: &GoGame) -> Option<String> {
    game.outcome().map(|outcome| GameResult::from(&outcome).to_string())
}

/// Black has marked A7, White has taken the mark off, and Black has resumed.
fn disputed() -> GoGame {
    let mut game = GoGame::from(replay(CLOSE));
    act(&mut game, "pass,pass,accept,dead A7,accept,alive A7,accept,resume").unwrap();
    assert_eq!(game.view(Seat::FIRST).disputed(), points("A7"));
    game
}

#[test]
fn under_japanese_rules_the_opponent_of_whoever_resumes_moves_first() {
    let turn = |set, actions| after(set, actions).turn();
    let [black, white] = Color::ALL.map(|color| Turn::Seat(color.seat()));
    assert_eq!(turn(RuleSet::Japanese, "E5,C3,pass,pass,resume"), white);
    assert_eq!(turn(RuleSet::Japanese, "E5,C3,pass,pass,accept,resume"), black);
    assert_eq!(turn(RuleSet::Chinese, "E5,C3,pass,pass,resume"), black);
    assert_eq!(turn(RuleSet::Aga, "E5,C3,pass,pass,accept,resume"), black);
}

#[test]
fn under_aga_rules_passing_twice_ends_the_game_with_every_stone_alive() {
    let mut game = finished("AGA");
    act(&mut game, "pass,pass,dead B4,resume,pass,pass").unwrap();
    assert_eq!(result(&game).as_deref(), Some("W+15"));

    let played_on = after(RuleSet::Aga, "pass,pass,resume,pass,E5,pass,pass");
    assert_eq!(played_on.view(Seat::FIRST).phase(), Phase::Counting);
    assert_eq!(after(RuleSet::Chinese, "pass,pass,resume,pass,pass").outcome(), None);
}

#[test]
fn proving_a_stone_dead_costs_nothing() {
    let mut game = disputed();
    act(&mut game, "pass,A6,pass,B7,pass,pass").unwrap();
    assert_eq!(result(&game).as_deref(), Some("B+0.5"));
    assert_eq!(game.position().board(), replay(CLOSE).board());
    assert_eq!(game.view(Seat::FIRST).count().unwrap().dead(), points("A7"));
}

#[test]
fn a_disputed_stone_that_is_not_captured_is_alive() {
    let mut game = disputed();
    act(&mut game, "pass,A6,pass,pass").unwrap();
    // Black loses the six points of that corner, and the prisoner.
    assert_eq!(result(&game).as_deref(), Some("W+6.5"));
}

#[test]
fn taking_the_mark_off_a_proposal_is_a_dispute_too() {
    let mut game = GoGame::from(replay(CLOSE));
    act(&mut game, "pass,pass,dead A7,alive A7,accept,resume").unwrap();
    assert_eq!(game.view(Seat::FIRST).disputed(), points("A7"));
}

#[test]
fn resuming_with_no_dispute_is_real_play() {
    let mut game = GoGame::from(replay(CLOSE));
    act(&mut game, "pass,pass,dead A7,accept,resume,pass,A6,pass,pass").unwrap();
    act(&mut game, "dead A7,accept,accept").unwrap();
    assert_eq!(result(&game).as_deref(), Some("W+0.5"));
}

#[test]
fn hypothetical_play_leaves_no_trace_in_a_game_that_is_resigned() {
    let mut game = disputed();
    act(&mut game, "B7,A6,resign").unwrap();
    assert_eq!(result(&game).as_deref(), Some("B+R"));
    assert_eq!(game.position().board(), replay(CLOSE).board());
}

#[test]
fn a_config_that_names_no_revision_resumes_as_the_first_did() {
    let old = |set| serde_json::from_value::<Config>(json!({"rules": set})).unwrap().rules();
    assert_eq!(old("aga").revision(), Revision::First);
    assert_eq!(after(old("aga"), "pass,pass,resume,pass,pass").outcome(), None);
    assert_eq!(after(old("japanese"), "E5,C3,pass,pass,resume").turn(), Turn::Seat(Seat::FIRST));
    assert!(serde_json::from_value::<Config>(json!({"revision": 3})).is_err());
}
