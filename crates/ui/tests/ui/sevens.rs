//! Sevens at the prompt.

use arena::review::Choice;
use common::{Game, Level, Seat};
use serde_json::json;
use sevens_core::SevensGame;
use ui::{
    study::GameReview,
    text::{Language, Mode},
};

use crate::support::{Player, prefs};

/// Seat 0 opens. After `S7` seat 1 holds nothing playable, and seats 2 and 3 have a choice.
const DEAL: &str = "S7 S9 ST SJ SQ SK H8 H9 HT HJ HQ HK C8/S1 S2 S3 S4 S5 H1 H2 H3 H4 H5 D1 D2 DK/\
                    S6 S8 H7 H6 D3 D4 D5 D6 D8 D9 DT DJ DQ/D7 C7 C1 C2 C3 C4 C5 C6 C9 CT CJ CQ CK";

fn opener(mode: Mode) -> Player<SevensGame> {
    Player::new(mode, json!({"deal": DEAL}), "ann,bot:greedy,bot:greedy,bot:greedy")
}

#[test]
fn enter_plays_the_only_legal_card_on_a_terminal_but_not_in_a_script() {
    let mut ann = opener(Mode::Terminal);
    assert!(ann.screen.contains("Enter plays S7"));
    assert!(ann.enter("").contains("ann plays ♠7"));
    assert_eq!(ann.enter(""), "", "with a choice, Enter does nothing");

    assert_eq!(opener(Mode::Transcript).enter(""), "");
    assert_eq!(opener(Mode::Json).refuse(""), "unreadable");
}

#[test]
fn the_cards_played_since_ones_last_turn_are_marked() {
    let mut ann = opener(Mode::Transcript);
    let runs: Vec<_> = ann.enter("7").lines().filter(|line| line.contains('·')).collect();
    assert_eq!(
        runs.iter().map(|run| run.contains("7*")).collect::<Vec<_>>(),
        [false, true, false, true]
    );
    assert!(runs[1].starts_with("♥ H"));
    assert!(ann.enter("h8").contains(" 7  8 "), "{}", ann.screen);
}

#[test]
fn a_rank_that_fits_several_cards_asks_for_the_suit() {
    let chinese = &prefs(Language::Traditional, Mode::Transcript);
    let mut players =
        Player::<SevensGame>::with(chinese, json!({"deal": DEAL}), "甲,乙,丙,丁", 1.into());
    assert!(players.enter("7").contains("乙的手牌"));
    assert!(players.enter("2").starts_with("是 ♠2、♥2 或 ♦2？"), "{}", players.screen);
    assert!(players.enter("紅磚2").contains("乙蓋了一張牌"));
}

#[test]
fn a_review_says_what_a_cover_blocked() {
    let mut players = Player::<SevensGame>::new(Mode::Json, json!({"deal": DEAL}), "a,b,c,d");
    players.act("S7");
    let (game, seat) = (players.session.context().game().clone(), Seat::new(1));
    let action = game.read(seat, "H5").unwrap();
    let choice = Choice::new(game, 1, seat, action);
    let judge = SevensGame::judge(Level::new(4)).unwrap();
    let verdict =
        judge.judge(&prefs(Language::English, Mode::Transcript), &choice).unwrap().unwrap();
    assert_eq!(verdict.fault().unwrap(), "covering ♥5 blocks your own ♥A, ♥2, ♥3, ♥4");
}
