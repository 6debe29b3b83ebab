//! `--coach`.

use board_core::chess::ChessGame;
use serde_json::json;
use ui::{
    study::{GameReview, coach::coach},
    text::Mode,
};

use crate::support::Player;

/// White is to move after 1. f3 e5, where g4 is mated at once.
fn coached(mode: Mode) -> Player<ChessGame> {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    let mut both = Player::new(mode, json!({"fen": fen}), "ann,bob");
    both.session.start_coaching(coach(ChessGame::judge(None).unwrap()));
    both
}

#[test]
fn a_blunder_is_held_back_until_its_player_means_it() {
    for answer in ["no", "不", "g2g4"] {
        let mut both = coached(Mode::Json);
        let warning = both.act("g4");
        assert_eq!((&warning["coach"]["held"], &warning["turn"]), (&json!("g2g4"), &json!(0)));
        assert_eq!(both.act(answer)["turn"], 1, "{answer}");
    }
}

#[test]
fn enter_takes_it_back_and_leaves_no_trace() {
    let mut both = coached(Mode::Transcript);
    let warning = both.enter("g4");
    assert!(
        warning.contains("blunder") && warning.contains("Qh4") && !warning.contains("Better"),
        "{warning}"
    );
    assert!(both.enter("").contains("taken back"));
    assert!(both.enter("Nc3").contains("ann plays Nc3"));
    assert!(both.session.seated().is_played_straight());
}
