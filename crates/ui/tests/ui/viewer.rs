//! Stepping through a game.

use board_core::{chess::ChessGame, go::GoGame};
use common::{Level, Seat};
use serde_json::json;
use sevens_core::SevensGame;
use ui::{
    prompt::Request,
    study::{
        GameReview,
        viewer::{Task, Viewer},
    },
    text::{Language, Mode, Prefs},
};

use crate::support::{self, Player};

fn prefs() -> Prefs {
    support::prefs(Language::English, Mode::Terminal)
}

/// A viewer that has shown its first page.
fn viewer<'a, G: GameReview>(prefs: &'a Prefs, text: &str) -> Viewer<'a, G> {
    let mut viewer =
        Viewer::new(prefs, (1, support::recorded(prefs, text)), G::judge(Level::new(4)), true);
    support::run(&mut viewer);
    viewer
}

/// Types each line, and checks the start of the prompt that follows and some of what is printed.
fn walk<G: GameReview>(viewer: &mut Viewer<'_, G>, steps: &[(&str, &str, &str)]) {
    for &(line, start, printed) in steps {
        let (page, Request::Ask { prompt, .. }) = support::enter(viewer, line) else {
            panic!("{line} leads to no prompt")
        };
        assert!(prompt.starts_with(start) && page.contains(printed), "{line}: {prompt}\n{page}");
    }
}

#[test]
fn it_goes_on_and_back_and_into_variations() {
    let (prefs, game) =
        (prefs(), "1. e4 {[%clk 0:01] best\x1b by test} e5 (1... c5 2. Nf3) 2. Nf3 Nc6 1-0");
    walk(
        &mut viewer::<ChessGame>(&prefs, game),
        &[
            ("b", "0/4 (", "no move there"),
            ("", "1/4 (", "\nbest by test\nOther moves here: v1 c5"),
            ("moves b8", "1/4 (", "a6 or c6"),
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
    let (prefs, game) = (prefs(), "1. f3 e5 2. g4 Qh4# 0-1");
    let steps =
        [("1", "1/4", "f3"), ("m", "2/4", "Blunder: 2. g4 comes next"), ("m", "2/4", "No mistake")];
    walk(&mut viewer::<ChessGame>(&prefs, game), &steps);
}

#[test]
fn it_takes_what_no_match_could_hold() {
    let (prefs, game) = (prefs(), "1. e4 -- 2. d4 d5 *");
    walk(
        &mut viewer::<ChessGame>(&prefs, game),
        &[("2", "2/4", "White to play"), ("", "3/4", "plays d4")],
    );
    let game = "(;SZ[5];B[aa];AW[bb][cc];B[dd];B[ee])";
    walk(
        &mut viewer::<GoGame>(&prefs, game),
        &[("2", "2/4", ". . O . ."), ("e", "4/4", ". . . X .")],
    );
}

#[test]
fn a_person_takes_over_the_side_to_move_or_else_their_own_hand() {
    let (prefs, game) = (prefs(), "1. f3 e5 2. g4 Qh4# 0-1");
    let mut chess = viewer::<ChessGame>(&prefs, game);
    support::enter(&mut chess, "3");
    let (_, Request::Do(Task::TakeOver { played, seat, level })) =
        support::enter(&mut chess, "play 2")
    else {
        panic!("play did not take over")
    };
    assert_eq!((played.history().len(), seat, level), (3, Seat::new(1), Level::new(2)));
    walk(&mut chess, &[("e", "4/4", "0-1"), ("play", "4/4", "game is over")]);

    let ann =
        Player::<SevensGame>::new(Mode::Json, json!({}), "bot:random,bot:random,ann,bot:random");
    let mut sevens = viewer::<SevensGame>(&prefs, &ann.session.seated().record());
    let (_, request) = support::enter(&mut sevens, "play");
    assert!(matches!(request, Request::Do(Task::TakeOver { seat, .. }) if seat == Seat::new(2)));
}

/// What `save` writes, on one line.
fn saved<G: GameReview>(viewer: &mut Viewer<'_, G>) -> String {
    let (_, Request::Do(Task::Save { file, contents })) = support::enter(viewer, "save") else {
        panic!("save writes nothing")
    };
    viewer.saved(Ok(file));
    String::from_utf8(contents).unwrap().replace('\n', " ")
}

#[test]
fn moves_can_be_tried_and_kept_with_comments() {
    let prefs = prefs();
    let mut chess = viewer::<ChessGame>(&prefs, "[Site \"Club\"] 1. f3 $2 e5 2. g4 Qh4# 0-1");
    walk(
        &mut chess,
        &[
            ("e4", "1/1 in a variation", "plays e4"),
            ("b3", "1/1 in a variation", "cannot go to b3"),
            ("c 好棋，} too", "1/1 in a variation", "好棋，} too"),
            ("b", "0/4", "v1 e4"),
            ("f3", "1/4 (", "plays f3"),
            ("resign", "1/4 (", "try a move"),
            ("3", "3/4", "plays g4"),
            ("l", "3/4", "100%  2... Qh4#"),
        ],
    );
    let text = saved(&mut chess);
    assert!(
        text.contains("[Site \"Club\"]") && text.contains("1. f3 $2 (1. e4 ; 好棋，} too )"),
        "{text}"
    );
    assert!(matches!(support::enter(&mut chess, "q").1, Request::Leave));

    let mut go = viewer::<GoGame>(&prefs, "(;SZ[5]XX[mine];B[cc])");
    walk(&mut go, &[("b2", "1/1 in a variation", "B2"), ("q", "1/1", "not saved")]);
    let text = saved(&mut go).replace(' ', "");
    assert!(text.contains("XX[mine]") && text.contains("(;B[cc])(;B[bd])"), "{text}");
}

#[test]
fn the_analysis_of_a_record_is_saved_as_pgn() {
    let (prefs, mut both) = (prefs(), Player::<ChessGame>::new(Mode::Json, json!({}), "ann,bob"));
    ["e4", "e5", "resign"].into_iter().for_each(|line| _ = both.act(line));
    let mut chess = viewer::<ChessGame>(&prefs, &both.session.seated().record());
    walk(&mut chess, &[("2", "2/3", "plays e5"), ("Nf3", "3/3 in a variation", "plays Nf3")]);
    let text = saved(&mut chess);
    assert!(text.contains("1. e4 e5 (1... e5 2. Nf3) 0-1"), "{text}");
}
