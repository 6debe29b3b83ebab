//! Puzzles from one's own mistakes.

use std::ops::ControlFlow;

use arena::{Match, practice::Puzzles, review::Choice};
use board_core::chess::{ChessGame, Config};
use common::{Game, Seat, Seed};
use serde_json::{Value, json};
use ui::{
    prompt::Request,
    study::{
        Choices, GameReview,
        practice::{Practice, Store},
        puzzles,
    },
    text::{Language, Mode, Prefs},
};

use crate::support;

const DAY: u64 = 86_400;

fn prefs() -> Prefs {
    support::prefs(Language::English, Mode::Json)
}

/// 2. g4 in the fool's mate, as format 1 stores it. This file is never rewritten.
fn stored() -> Puzzles {
    puzzles::read(&prefs(), include_bytes!("puzzles-format-1.json")).unwrap()
}

/// A run of the puzzles that are due, with its first reply.
fn practice(prefs: &Prefs, puzzles: Puzzles, now: u64) -> (Practice<'_, ChessGame>, Value) {
    let mut practice = Practice::new(prefs, ChessGame::judge(None).unwrap(), puzzles, None, now);
    let (reply, _) = support::run(&mut practice);
    (practice, serde_json::from_str(&reply).unwrap())
}

/// The reply to an answer that ends a puzzle. The puzzles must be stored before it is shown.
fn answer(practice: &mut Practice<'_, ChessGame>, line: &str) -> Value {
    assert_eq!(support::enter(practice, line), (String::new(), Request::Do(Store)));
    serde_json::from_str(&support::run(practice).0).unwrap()
}

/// The reply to a line that leaves the puzzle open.
fn goes_on(practice: &mut Practice<'_, ChessGame>, line: &str) -> Value {
    let reply: Value = serde_json::from_str(&support::enter(practice, line).0).unwrap();
    assert!(reply["correct"].is_null(), "{reply}");
    reply
}

#[test]
fn a_puzzle_that_took_a_hint_or_a_second_try_is_due_again() {
    let prefs = prefs();
    for help in ["hint", "g4"] {
        let (mut run, _) = practice(&prefs, stored(), DAY);
        goes_on(&mut run, help);
        let right = answer(&mut run, "e4");
        assert_eq!((&right["correct"], &right["days"]), (&json!(true), &json!(0)), "{right}");
    }
}

#[test]
fn a_blunder_becomes_a_puzzle_once() {
    let mut played = Match::<ChessGame>::new(Config::default(), Seed::new(1)).unwrap();
    for (seat, mv) in [(0, "f3"), (1, "e5"), (0, "g4"), (1, "Qh4")] {
        played.apply(Seat::new(seat), played.game().read(Seat::new(seat), mv).unwrap()).unwrap();
    }
    let (prefs, judge) = (prefs(), ChessGame::judge(None).unwrap());
    let choices = || Box::new(Choice::all_of(&played).skip(2)) as Choices<'_, _>;
    let review = judge.review(&prefs, &choices, &|_| ControlFlow::Continue(())).unwrap();
    let (mut puzzles, players) = (Puzzles::default(), ["ann", "bob"].map(String::from));
    assert_eq!([(); 2].map(|()| puzzles.add(&played, &players, &review)), [1, 0]);

    let puzzles = puzzles::read(&prefs, &serde_json::to_vec(&puzzles).unwrap()).unwrap();
    assert_eq!(practice(&prefs, puzzles, 0).1["played"], "g2g4");
}

#[test]
fn any_move_that_is_about_as_good_is_right_and_puts_the_puzzle_off_for_longer() {
    let (prefs, mut puzzles, mut now) = (prefs(), stored(), 100 * DAY);
    for (mv, days) in [("e4", 1), ("Nc3", 3), ("e3", 7)] {
        let (mut run, _) = practice(&prefs, puzzles, now);
        let verdict = answer(&mut run, mv);
        assert_eq!(
            (&verdict["correct"], &verdict["days"]),
            (&json!(true), &json!(days)),
            "{verdict}"
        );
        puzzles = run.puzzles;
        assert_eq!(
            [puzzles.due(now + (days - 1) * DAY), puzzles.due(now + days * DAY)],
            [vec![], vec![0]]
        );
        now += days * DAY;
    }
}

#[test]
fn a_miss_comes_again_in_this_run_and_in_the_next() {
    let prefs = prefs();
    let (mut run, _) = practice(&prefs, stored(), DAY);
    for no_answer in ["Ke3", "resign"] {
        let (reply, next) = support::enter(&mut run, no_answer);
        assert!(reply.contains(r#""ok":false"#) && matches!(next, Request::Ask { .. }), "{reply}");
    }
    let tried = goes_on(&mut run, "g4");
    assert_eq!((&tried["try_again"], &tried["refutation"]), (&json!(true), &json!(["d8h4"])));
    assert!(tried["clue"].is_string() && tried["best"].is_null(), "{tried}");
    let missed = answer(&mut run, "g4");
    assert_eq!((&missed["correct"], &missed["played"]), (&json!(false), &json!("g2g4")));
    let last = answer(&mut run, "e4");
    assert_eq!(
        [&last["correct"], &last["solved"], &last["missed"]],
        [&json!(true), &json!(0), &json!(1)]
    );
    assert_eq!(run.puzzles.due(DAY), [0]);
}

#[test]
fn a_newer_or_damaged_file_is_refused() {
    for (text, cause) in [(r#"{"format":3,"cards":[]}"#, "newer"), (r#"{"format":1}"#, "damaged")] {
        assert!(puzzles::read(&prefs(), text.as_bytes()).unwrap_err().contains(cause));
    }
}

#[test]
fn a_stored_problem_is_set_and_put_off_as_a_mistake_is() {
    // This file is never rewritten.
    let (prefs, stored) = (prefs(), include_bytes!("puzzles-format-2.json"));
    let (mut run, _) = practice(&prefs, puzzles::read(&prefs, stored).unwrap(), 0);
    let verdict = answer(&mut run, "Ra8");
    assert_eq!((&verdict["correct"], &verdict["days"]), (&json!(true), &json!(1)));
}
