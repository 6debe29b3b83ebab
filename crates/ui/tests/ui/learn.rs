//! The lessons, as a learner meets them. `lesson_answers` proves that their answers are right.

use board_core::{chess::ChessGame, go::GoGame};
use common::{Game, Seat};
use serde_json::Value;
use ui::{
    play::GameText,
    prompt::Request,
    study::{
        learn::{Learning, Task},
        lessons::{self, Progress},
    },
    text::{Language, Mode, Prefs, style},
};

use crate::support;

/// Types a line, and gives all that is printed, up to the next prompt or game.
fn enter<G: GameText>(learning: &mut Learning<'_, G>, line: &str) -> (String, Request<Task<G>>) {
    match support::enter(learning, line) {
        (before, Request::Do(Task::Store)) => {
            let (after, request) = support::run(learning);
            (before + &after, request)
        }
        other => other,
    }
}

fn send<G: GameText>(learning: &mut Learning<'_, G>, line: &str) -> Value {
    serde_json::from_str(&enter(learning, line).0).unwrap()
}

fn begin<'a, G: GameText>(prefs: &'a Prefs, number: &str) -> Learning<'a, G> {
    let mut learning = Learning::new(prefs, Progress::default(), number).unwrap();
    support::run(&mut learning);
    learning
}

/// Does every exercise by typing its hints, and skips the games. Gives the lessons that are done.
fn follow_the_hints<G: GameText>(language: Language) -> usize {
    let prefs = support::prefs(language, Mode::Json);
    let mut learning = begin::<G>(&prefs, "");
    let fitted = |reply: Value| {
        let text = reply["text"].as_str().unwrap();
        assert!(text.lines().all(|line| style::width(line) < 80), "{text}");
        assert!(text.lines().count() < 24 && !text.contains("-lesson-"), "{text}");
        reply
    };
    for _ in lessons::all::<G>(&prefs).iter().flat_map(|lesson| &lesson.exercises) {
        fitted(send(&mut learning, ""));
        loop {
            let hint = send(&mut learning, "hint");
            let Some(answer) = hint["hint"].as_str() else {
                fitted(send(&mut learning, "skip"));
                break;
            };
            let reply = fitted(send(&mut learning, answer));
            assert_ne!(reply["correct"], false, "{answer}: {reply}");
            if reply["correct"] == true {
                break;
            }
        }
    }
    learning.progress.done.len()
}

#[test]
fn every_lesson_can_be_done_and_fits_the_screen_in_every_language() {
    for language in [Language::English, Language::Simplified, Language::Traditional] {
        // Three lessons of chess and one of Go end with a game.
        assert_eq!(follow_the_hints::<ChessGame>(language), 20 - 3);
        assert_eq!(follow_the_hints::<GoGame>(language), 10 - 1);
    }
}

#[test]
fn a_wrong_move_is_taken_back_and_an_illegal_one_is_explained() {
    let prefs = support::prefs(Language::English, Mode::Json);
    let mut learning = begin::<ChessGame>(&prefs, "1");
    assert_eq!(send(&mut learning, "rook to d5")["correct"], false);
    assert_eq!(send(&mut learning, "d2 e3")["error"]["reason"], "out_of_reach");
    assert_eq!(send(&mut learning, "resign")["error"]["reason"], "not_a_move");
    assert_eq!(send(&mut learning, "d2 to d7")["correct"], true);
}

#[test]
fn a_question_takes_a_point_in_any_spelling() {
    let prefs = support::prefs(Language::English, Mode::Json);
    let mut learning = begin::<GoGame>(&prefs, "4");
    assert_eq!(send(&mut learning, "A1")["correct"], false);
    assert_eq!(send(&mut learning, "3 3")["correct"], true);
}

#[test]
fn a_first_game_counts_once_it_is_over_however_it_ends() {
    let prefs = support::prefs(Language::English, Mode::Transcript);
    let mut learning = begin::<ChessGame>(&prefs, "20");
    let (_, Request::Do(Task::Play(mut game, _))) = enter(&mut learning, "") else { panic!() };
    learning.played(&game);
    assert!(learning.progress.done.is_empty());
    game.apply(Seat::FIRST, game.game().read(Seat::FIRST, "resign").unwrap()).unwrap();
    learning.played(&game);
    assert!(learning.progress.done.contains("game"));
}

#[test]
fn stored_progress_opens_and_leads_to_the_first_lesson_not_done() {
    let prefs = support::prefs(Language::English, Mode::Json);
    // This file is never rewritten.
    let progress = Progress::read(&prefs, include_bytes!("learn-format-1.json")).unwrap();
    let mut learning = Learning::<ChessGame>::new(&prefs, progress, "").unwrap();
    support::run(&mut learning);
    assert_eq!(send(&mut learning, "")["lesson"], "queen");

    assert!(Progress::read(&prefs, br#"{"format":2}"#).unwrap_err().contains("newer"));
    assert!(Progress::read(&prefs, b"{").unwrap_err().contains("damaged"));
}
