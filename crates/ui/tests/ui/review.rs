//! Reviews of matches and of files, as text, JSON, notes and pages.

use beetle_core::BeetleGame;
use board_core::{chess::ChessGame, go::GoGame};
use common::{Level, Seat, Seed};
use pacman_core::PacmanGame;
use point24_core::Point24Game;
use serde_json::{Value, json};
use sevens_core::SevensGame;
use ui::{
    report::review::{GameReport, Report, Subject, notes, page, text},
    setup::GameSetup,
    study::{GameReview, Verdicts},
    text::{
        Language::{self, English, Simplified, Traditional},
        Mode, Prefs, style,
    },
};

use crate::support::{self, Player};

const SCHOLARS_MATE: &str = "[White \"<script>alert(1)</script>\"]\n\n\
    1. e4 {mine </template><b>} e5 (1... c5) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n";

fn prefs(language: Language) -> Prefs {
    support::prefs(language, Mode::Transcript)
}

fn judge<G: GameReport>(prefs: &Prefs, subject: &mut Subject<G>) -> Verdicts<G> {
    subject.judge = G::judge(Level::new(4));
    subject.judge(prefs, &|_| true, &|_| std::ops::ControlFlow::Continue(())).unwrap()
}

fn report<G: GameReport>(language: Language, mut subject: Subject<G>) -> Report {
    let verdicts = judge(&prefs(language), &mut subject);
    G::REPORT.unwrap()(&prefs(language), &subject, &verdicts, true)
}

fn subject<G: GameReport>(file: &str) -> Subject<G> {
    Subject::of_file(&prefs(English), support::recorded(&prefs(English), file))
}

fn of_file<G: GameReport>(file: &str) -> Report {
    report(English, subject::<G>(file))
}

fn annotated<G: GameReport>(file: &str) -> String {
    let (prefs, mut subject) = (prefs(English), subject::<G>(file));
    let verdicts = judge(&prefs, &mut subject);
    notes::annotated(&prefs, subject, None, &verdicts).unwrap()
}

fn of_table<G: GameReport + GameSetup>(player: &Player<G>) -> Report {
    report(English, Subject::of_match(player.session.context()))
}

fn column(report: &Report, field: &str) -> Vec<Value> {
    report.json(1)["moves"].as_array().unwrap().iter().map(|it| it[field].clone()).collect()
}

#[test]
fn the_move_that_allows_mate_is_the_blunder() {
    let report = of_file::<ChessGame>(SCHOLARS_MATE);
    let blunders = column(&report, "grade").into_iter().map(|grade| grade == "blunder");
    assert!(blunders.eq((1..=7).map(|ply| ply == 6)));
    assert_eq!(
        (&column(&report, "after")[5], &column(&report, "after")[6]),
        (&json!(0.0), &json!(1.0))
    );
    let screens = text::screens(&prefs(English), &report).join("\n");
    assert!(screens.contains("3... Nf6??  Blunder by Black"), "{screens}");
    assert!(screens.contains("Why: ") && screens.contains("Qxf7#"), "{screens}");
}

#[test]
fn notes_are_added_to_those_of_a_pgn_file_and_only_once() {
    let noted = annotated::<ChessGame>(SCHOLARS_MATE);
    let flowing = noted.replace('\n', " ");
    for kept in ["mine </template><b>", "(1... c5)", "Nf6 $4", "[%eval #1]", "Blunder.", "(3... "] {
        assert!(flowing.contains(kept), "{kept}: {noted}");
    }
    assert_eq!(annotated::<ChessGame>(&noted), noted);
}

#[test]
fn a_second_review_replaces_only_what_the_first_one_wrote() {
    let weak = |file: &str| {
        let (prefs, mut subject) = (prefs(Simplified), subject::<ChessGame>(file));
        subject.judge = ChessGame::judge(Some(Level::MIN));
        let verdicts = subject.judge(&prefs, &|_| true, &|_| std::ops::ControlFlow::Continue(()));
        notes::annotated(&prefs, subject, None, &verdicts.unwrap()).unwrap()
    };
    let theirs = "{Club night} 1. e4 {[%eval 0.2]} e5 2. Bc4 Nc6 3. Qh5 Nf6 $2 {oops} 4. Qxf7# 1-0";
    for file in [SCHOLARS_MATE, theirs] {
        assert_eq!(annotated::<ChessGame>(&weak(file)), annotated::<ChessGame>(file));
    }
    let again = annotated::<ChessGame>(&weak(theirs));
    for kept in ["Club night", "[%eval 0.2]", "Nf6 $2", "oops"] {
        assert!(again.replace('\n', " ").contains(kept), "{kept}: {again}");
    }
    // Words that someone has changed are theirs from then on.
    let edited = annotated::<ChessGame>(SCHOLARS_MATE).replace("Blunder.", "Ouch.");
    assert!(annotated::<ChessGame>(&edited).contains("Ouch."));
}

#[test]
fn an_error_has_its_lines_in_json_and_both_moves_on_its_diagram() {
    let report = of_file::<ChessGame>("[FEN \"6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1\"]\n\n1. h3 *");
    let json = report.json(1);
    let missed = &json["moves"][0];
    assert_eq!((&missed["fault"], &missed["better"]), (&json!("misses_mate"), &json!(["d1d8"])));
    assert!(missed["refutation"][0].is_string() && json["seats"][0]["accuracy"].is_null());
    let diagram = &report.moments[0].diagram;
    assert!(diagram.contains("(P)") && diagram.contains("[R]"), "{diagram}");
}

#[test]
fn a_reason_names_the_queen_that_taking_the_checking_bishop_costs() {
    let fen = "r2q4/ppp1kppQ/3bpnp1/6B1/3nN3/3B4/PPP1KPP1/R7 w - - 0 14";
    let report = of_file::<ChessGame>(&format!("[FEN \"{fen}\"]\n\n14. Kd2 *"));
    let reason = column(&report, "reason")[0].to_string();
    assert!(reason.contains("the queen") && reason.contains("Bf4+"), "{reason}");
    assert_eq!(column(&report, "refutation")[0][0], "d6f4");
}

#[test]
fn notes_are_added_to_those_of_an_sgf_file_and_only_once() {
    // On so small a board the centre wins, and the corner loses.
    let noted = annotated::<GoGame>("(;GM[1]SZ[5]KM[7.5]RU[Chinese];B[aa]C[mine];W[cc])");
    for kept in ["C[mine", "BM[2]", "SBKV[", "Blunder.", "(;B[aa]"] {
        assert!(noted.contains(kept), "{kept}: {noted}");
    }
    assert_eq!(noted.matches("(;B[").count(), 2, "{noted}");
    assert_eq!(annotated::<GoGame>(&noted), noted);
}

#[test]
fn games_that_no_match_could_hold_are_reviewed() {
    let null_move = of_file::<ChessGame>("1. e4 -- 2. d4 e6 *");
    assert_eq!(column(&null_move, "played"), ["e2e4", "d2d4", "e7e6"]);
    assert_eq!(column(&null_move, "seat"), [0, 0, 1]);

    let ko_retaken = "(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb];W[bb];AB[ee];W[de];W[ed])";
    let report = of_file::<GoGame>(ko_retaken);
    assert_eq!(column(&report, "seat"), [0, 1, 1, 1]);
    assert!(column(&report, "before").iter().all(Value::is_number));
    assert_eq!(report.steps.len(), 6);
}

#[test]
fn names_and_comments_stay_text_on_the_page() {
    let (prefs, report) = (prefs(English), of_file::<ChessGame>(SCHOLARS_MATE));
    let html = page::head(&prefs, &report.title) + &page::game(&prefs, 1, &report);
    assert!(html.contains("&lt;script&gt;alert") && html.contains("mine &lt;/template&gt;"));
    assert_eq!(html.matches("<script").count(), 2);
    assert_eq!(html.matches("<template>").count(), 9);
}

#[test]
fn an_unfinished_deal_gives_away_no_other_hand() {
    for (players, judged_seats) in [("ann", vec![0]), ("ann,bob", vec![])] {
        let mut player = Player::<SevensGame>::new(Mode::Json, json!({}), players);
        for _ in 0..11 {
            let action = player.act("show")["legal"][0].clone();
            player.act(action.as_str().unwrap());
        }
        let (report, game) = (of_table(&player), player.session.context().game());
        let moves = report.json(1)["moves"].as_array().unwrap().clone();
        let is_judged = |it: &Value| judged_seats.iter().any(|seat| it["seat"] == *seat);
        assert!(moves.iter().all(|it| it["best"].is_string() == is_judged(it)));

        let said = json!(moves).to_string();
        for seat in Seat::all(4).skip(judged_seats.len()) {
            for card in game.deal().hand(seat) | game.deal().covered(seat) {
                assert!(!said.contains(&card.to_string()), "{card}: {said}");
            }
        }
    }
}

#[test]
fn the_luck_of_a_duel_adds_up_to_the_result() {
    let player = Player::<BeetleGame>::new(Mode::Json, json!({}), "bot:random,bot:random");
    let json = of_table(&player).json(1);
    let luck = |seat: usize| json["seats"][seat]["luck"].as_f64().unwrap();
    let won = player.session.context().played.outcome().unwrap().share(Seat::FIRST, 2);
    let start = json["moves"][0]["before"].as_f64().unwrap();
    assert!((start + luck(0) - luck(1) - won).abs() < 1e-9);
}

#[test]
fn a_hand_that_was_missed_gets_its_answer_and_the_one_in_play_does_not() {
    let mut player = Player::<Point24Game>::new(Mode::Json, json!({}), "ann");
    let cards = player.act("show")["view"]["cards"].clone();
    player.act("skip");
    let missed = of_table(&player).json(1)["missed"].clone();
    assert_eq!((missed.as_array().unwrap().len(), &missed[0]["cards"]), (1, &cards));
    let mut again = Player::<Point24Game>::new(Mode::Json, json!({}), "ann");
    let reply = again.act(missed[0]["answer"].as_str().unwrap_or("impossible"));
    assert_eq!(reply["view"]["scores"], json!([1]));
}

fn fits_the_screen<G: GameReport + GameSetup>(options: Value, players: &str) {
    for language in [English, Simplified, Traditional] {
        let player = Player::<G>::with(&prefs(language), options.clone(), players, Seed::new(2));
        let report = report(language, Subject::of_match(player.session.context()));
        assert!(!report.moments.is_empty(), "{}", G::NAME);
        for screen in text::screens(&prefs(language), &report) {
            assert!(screen.lines().count() < 24 && !screen.contains("review-"), "{screen}");
            assert!(screen.lines().all(|line| style::width(line) < 80), "{screen}");
        }
    }
}

#[test]
fn each_part_of_a_review_fits_the_screen() {
    fits_the_screen::<SevensGame>(json!({}), "bot:random,bot:random,bot:random,bot:random");
    fits_the_screen::<GoGame>(json!({"size": "5"}), "bot:random,bot:random");
    fits_the_screen::<PacmanGame>(json!({}), "bot:random");
    fits_the_screen::<BeetleGame>(json!({}), &["bot:random"; 8].join(","));
}
