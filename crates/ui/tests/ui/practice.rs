//! Puzzles from one's own mistakes.

use arena::{
    Match,
    review::{Choice, Review},
};
use board_core::chess::{ChessGame, Config};
use common::{Game, Seat, Seed};
use serde_json::{Value, json};
use ui::{
    prompt::line::Input,
    study::{game_review::GameReview, practice::Drill, puzzles::Puzzles},
    text::{
        messages::Language,
        prefs::{Mode, Prefs},
    },
};

use crate::support;

const DAY: u64 = 86_400;

fn prefs() -> Prefs {
    support::prefs(Language::English, Mode::Json)
}

/// 2. g4 in the fool's mate, as format 1 stores it. This file is never rewritten.
fn stored() -> Puzzles {
    Puzzles::read(&prefs(), include_bytes!("puzzles-format-1.json")).unwrap()
}

fn answer(drill: &mut Drill<'_, ChessGame>, line: &str, now: u64) -> Value {
    drill.hear(Input::Line(line.into()), now).unwrap().unwrap().added_to(json!({}))
}

#[test]
fn a_blunder_becomes_a_puzzle_once() {
    let mut played = Match::<ChessGame>::new(Config::default(), Seed::new(1)).unwrap();
    for (seat, mv) in [(0, "f3"), (1, "e5"), (0, "g4"), (1, "Qh4")] {
        played.apply(Seat::new(seat), played.game().read(Seat::new(seat), mv).unwrap()).unwrap();
    }
    let review =
        Review::new(Choice::all_of(&played).skip(2), || ChessGame::evaluator(None).unwrap());
    let (mut puzzles, players) = (Puzzles::default(), ["ann", "bob"].map(String::from));
    assert_eq!([(); 2].map(|()| puzzles.add(&played, &players, &review)), [1, 0]);

    let (prefs, bytes) = (prefs(), serde_json::to_vec(&puzzles).unwrap());
    let mut drill = Drill::<ChessGame>::new(&prefs, Puzzles::read(&prefs, &bytes).unwrap(), 0);
    assert_eq!(drill.next_puzzle(0).fields["played"], "g2g4");
}

#[test]
fn any_move_that_is_about_as_good_is_right_and_puts_the_puzzle_off_for_longer() {
    let (prefs, mut book, mut now) = (prefs(), stored(), 100 * DAY);
    for (mv, days) in [("e4", 1), ("Nc3", 3), ("e3", 7)] {
        let mut drill = Drill::<ChessGame>::new(&prefs, book, now);
        drill.next_puzzle(now);
        let verdict = answer(&mut drill, mv, now);
        assert_eq!(
            (&verdict["correct"], &verdict["days"]),
            (&json!(true), &json!(days)),
            "{verdict}"
        );
        book = drill.book;
        assert_eq!(
            [book.due(now + (days - 1) * DAY), book.due(now + days * DAY)],
            [vec![], vec![0]]
        );
        now += days * DAY;
    }
}

#[test]
fn a_miss_comes_again_in_this_run_and_in_the_next() {
    let prefs = prefs();
    let mut drill = Drill::<ChessGame>::new(&prefs, stored(), DAY);
    drill.next_puzzle(DAY);
    for no_answer in ["Ke3", "resign"] {
        assert!(
            drill.hear(Input::Line(no_answer.into()), DAY).unwrap().is_err() && drill.is_asking()
        );
    }
    assert_eq!(answer(&mut drill, "g4", DAY)["correct"], false);
    assert_eq!(drill.next_puzzle(DAY).fields["played"], "g2g4");
    assert_eq!(answer(&mut drill, "e4", DAY)["correct"], true);
    assert!(drill.next_puzzle(DAY).text.contains("0 of 1") && !drill.is_asking());
    assert_eq!(drill.book.due(DAY), [0]);
}

#[test]
fn a_newer_or_damaged_file_is_refused() {
    for (text, cause) in [(r#"{"format":2,"cards":[]}"#, "newer"), (r#"{"format":1}"#, "damaged")] {
        assert!(Puzzles::read(&prefs(), text.as_bytes()).unwrap_err().contains(cause));
    }
}
