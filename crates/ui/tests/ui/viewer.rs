//! Stepping through a game.

use board_core::{
    chess::{ChessGame, pgn},
    go::{GoGame, sgf},
};
use common::{Level, Seat};
use serde_json::json;
use sevens_core::SevensGame;
use ui::{
    study::{
        game_review::GameReview,
        viewer::{Viewer, ViewerRequest},
    },
    text::{
        messages::Language,
        prefs::{Mode, Prefs},
    },
};

use crate::support::{
    Player, {self},
};

fn prefs() -> Prefs {
    support::prefs(Language::English, Mode::Terminal)
}

fn chess(text: &str) -> pgn::Game {
    pgn::read(text.as_bytes()).next().unwrap().into_game().unwrap()
}

/// Types each line, and checks the start of the prompt that follows and some of what is printed.
fn walk<G: GameReview>(viewer: &mut Viewer<'_, G>, steps: &[(&str, &str, &str)]) {
    for &(line, prompt, printed) in steps {
        let page = match viewer.respond(line) {
            ViewerRequest::Print(page) => page,
            ViewerRequest::FindMistake => viewer.next_mistake(),
            _ => panic!("{line} prints nothing"),
        };
        assert!(
            viewer.prompt().starts_with(prompt) && page.contains(printed),
            "{line}: {}\n{page}",
            viewer.prompt()
        );
    }
}

#[test]
fn it_goes_on_and_back_and_into_variations() {
    let (prefs, game) =
        (prefs(), chess("1. e4 {[%clk 0:01] best\x1b by test} e5 (1... c5 2. Nf3) 2. Nf3 Nc6 1-0"));
    walk(
        &mut Viewer::<ChessGame>::new(&prefs, &game),
        &[
            ("b", "0/4 (", "no move there"),
            ("", "1/4 (", "\nbest by test\nOther moves here: v1 c5"),
            ("v2", "1/4 (", "no move there"),
            ("V1", "2/3 in a variation", "plays c5"),
            ("e", "3/3 in a variation", "variation ends"),
            ("main", "1/4 (", "plays e4"),
            ("2...", "4/4 (", "ends here: 1-0"),
            ("b 3", "1/4 (", "plays e4"),
            ("３", "3/4 (", "plays Nf3"),
            ("99999999999999999999", "3/4 (", "no move there"),
            ("what", "3/4 (", "take over"),
        ],
    );
}

#[test]
fn it_stops_before_the_next_mistake() {
    let (prefs, game) = (prefs(), chess("1. f3 e5 2. g4 Qh4# 0-1"));
    let steps =
        [("1", "1/4", "f3"), ("m", "2/4", "Blunder: 2. g4 comes next"), ("m", "2/4", "No mistake")];
    walk(&mut Viewer::<ChessGame>::new(&prefs, &game), &steps);
}

#[test]
fn it_takes_what_no_match_could_hold() {
    let (prefs, game) = (prefs(), chess("1. e4 -- 2. d4 d5 *"));
    walk(
        &mut Viewer::<ChessGame>::new(&prefs, &game),
        &[("2", "2/4", "White to play"), ("", "3/4", "plays d4")],
    );
    let game = sgf::read(b"(;SZ[5];B[aa];AW[bb][cc];B[dd];B[ee])").next().unwrap().unwrap();
    walk(
        &mut Viewer::<GoGame>::new(&prefs, &game),
        &[("2", "2/4", ". . O . ."), ("e", "4/4", ". . . X .")],
    );
}

#[test]
fn a_person_takes_over_the_side_to_move_or_else_their_own_hand() {
    let (prefs, game) = (prefs(), chess("1. f3 e5 2. g4 Qh4# 0-1"));
    let mut viewer = Viewer::<ChessGame>::new(&prefs, &game);
    viewer.respond("3");
    let ViewerRequest::TakeOver { played, seat, level } = viewer.respond("play 2") else {
        panic!()
    };
    assert_eq!((played.history().len(), seat, level), (3, Seat::new(1), Level::new(2)));
    walk(&mut viewer, &[("e", "4/4", "0-1"), ("play", "4/4", "game is over")]);

    let ann =
        Player::<SevensGame>::new(Mode::Json, json!({}), "bot:random,bot:random,ann,bot:random");
    let record =
        arena::Record::<SevensGame>::read(ann.session.seated().record().as_bytes()).unwrap();
    let request = Viewer::new(&prefs, &record).respond("play");
    assert!(matches!(request, ViewerRequest::TakeOver { seat, .. } if seat == Seat::new(2)));
}
