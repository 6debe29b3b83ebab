//! Chess at the prompt.

use arena::review::Choice;
use board_core::chess::{Board, ChessGame, Color, History, Square};
use common::{Game, Seed};
use serde_json::json;
use ui::{
    games::chess::{
        picture::{self, Marks},
        setup::Options,
    },
    play::{SeatedMatch, Task},
    prompt::Request,
    setup::{GameSetup, PlayerSpec, Seating},
    study::GameReview,
    text::{Language, Mode},
};

use crate::support::{Player, prefs, recorded};

fn table(mode: Mode, lines: &str) -> Player<ChessGame> {
    let mut table = Player::new(mode, json!({}), "ann,bob");
    for line in lines.split_whitespace() {
        table.enter(line);
    }
    table
}

fn saved(table: &mut Player<ChessGame>) -> String {
    table.enter("save game.pgn");
    match table.requests.pop() {
        Some(Request::Do(Task::Save { contents, .. })) => String::from_utf8(contents).unwrap(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_board_shows_the_last_move_check_and_captures_from_the_players_side() {
    let screen = "ann plays Qxg6+: queen from h5 takes the pawn on g6.

 1  R  N  B  K  ·  B  N  R     ann (White)
 2  P  P  P  ·  P  P  P  P     p  +1
 3  ·  ·  ·  ·  ·  ·  ·  ·     Last move: 3. Qxg6+
 4  ·  ·  ·  P  ·  ·  ·  ·     Check!
 5 [·] ·  ·  ·  ·  ·  ·  ·     B00 King's Pawn Opening
 6  · [Q] p  ·  ·  ·  ·  ·
 7  p  ·  ·  p  p  p  p  p
 8  r  n  b *k* q  b  n  r     bob (Black)
    h  g  f  e  d  c  b  a
Move 3, Black to play.
";
    let mut table = table(Mode::Transcript, "e4 f6 Qh5 g6 Qxg6");
    assert_eq!(table.screen, screen);
    assert!(table.enter("flip").contains(" 1  R  N  B  ·  K  B  N  R     ann (White)\n    a  b"));
    assert!(table.enter("takeback").contains("Move 3, White to play."));
    assert!(table.enter("board").contains("Move 3, White to play."));
}

#[test]
fn questions_cost_no_turn_and_end_lists_the_moves() {
    let mut table = table(Mode::Json, "");
    for line in ["e4", "走 d7 d5", "吃 5 4 4 5", "马f6"] {
        table.act(line);
    }
    assert_eq!(table.act("at 4 5")["at"], json!({"seat": 0, "piece": "pawn"}));
    assert_eq!(table.act("at e4")["at"], json!(null));
    assert_eq!(table.refuse("at e9"), "no_such_point");
    assert_eq!(table.act("count")["count"], json!([16, 15]));
    let reply = table.act("end");
    assert_eq!(reply["history"], json!([["e2e4", "e4d5", "end"], ["d7d5", "g8f6"]]));
    assert_eq!(reply["outcome"]["winners"], json!([]));
}

#[test]
fn the_history_is_a_score_sheet() {
    let mut table = table(Mode::Transcript, "e4 d5 exd5");
    assert_eq!(table.enter("history"), "ann (White), bob (Black)\n1. e4 d5  2. exd5\n");
}

#[test]
fn a_hint_gives_a_move_and_eval_only_a_score() {
    let fen = json!({"fen": "r7/8/8/8/8/1p6/PP6/KBk5 b - - 0 1"});
    let mut table = Player::<ChessGame>::new(Mode::Json, fen, "2");
    let reply = table.act("eval");
    assert_eq!(
        [&reply["eval"], &reply["text"]],
        [&json!({"mate": -2}), &json!("Black can mate in 2.")]
    );
    let reply = table.act("hint");
    assert_eq!(reply["hint"], "a8a3");
    assert!(
        reply["text"]
            .as_str()
            .unwrap()
            .starts_with("Try Ra3, from a8 to a3. You mate in 2.\nThe line: 1... Ra3 ")
    );
}

#[test]
fn a_draw_is_refused_too_early_declined_aloud_and_claimed_with_a_move() {
    assert_eq!(table(Mode::Json, "draw e4").refuse("draw"), "too_early_to_agree");
    let mut table = table(Mode::Transcript, "Nf3 Nf6 Ng1 Ng8 draw Nf3");
    assert!(table.enter("Nf6").starts_with("bob declines the draw.\nbob plays Nf6"));
    table.enter("Ng1");
    let screen = table.enter("申请和棋 Ng8");
    assert!(
        screen.contains("bob plays Ng8") && screen.contains("threefold repetition"),
        "{screen}"
    );
}

#[test]
fn an_export_has_the_level_and_the_date() {
    let mut prefs = prefs(Language::English, Mode::Json);
    prefs.today = Some("2026.01.31".into());
    let text = saved(&mut Player::with(&prefs, json!({}), "ann,bot", Seed::new(1)));
    let tags = "[Date \"2026.01.31\"]\n[Round \"?\"]\n[White \"ann\"]\n[Black \"Parlor level 4\"]";
    assert!(text.contains(tags), "{text}");
}

#[test]
fn going_on_from_a_pgn_keeps_its_tags_comments_and_variations() {
    let file = "[White \"Ann Lee\"]\n[Event \"Club\"]\n\n1. e4 {mine} e5 (1... c5) *";
    let (prefs, seed) = (prefs(Language::English, Mode::Json), Seed::new(1));
    let pgn = Some(recorded(&prefs, file));
    let setup =
        ChessGame::setup(&prefs, Options { pgn, ..Options::default() }, None, seed).unwrap();
    let seating = Seating::new(&prefs, PlayerSpec::list(&prefs, "ann,bob").unwrap());
    let played = setup.start(&prefs, seed).unwrap();
    let seated = SeatedMatch::new(&prefs, played, seating, vec![None, None]);
    let mut table = Player::of(seated);
    table.act("Nf3");
    let text = saved(&mut table);
    for part in [
        "[Event \"Club\"]",
        "\"Ann Lee\"]\n[Black \"bob\"]",
        "e4 {mine} 1... e5 (1... c5) 2. Nf3 *",
    ] {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn a_bad_move_has_its_reason_in_words() {
    for (moves, played, wanted) in [
        ("e4 e5 Bc4 Nc6 Qh5", "Nf6", "allows mate by Qxf7#"),
        ("d4 e6 c4 a6 e4 d6 h3 Nf6 a3", "Nxe4", ""),
        ("e4 e5 Nf3 Qh4", "a3", "misses Nxh4, which wins the queen"),
        ("e4 e5 Nf3 d6 d3", "Qg5", "loses the queen to "),
    ] {
        let mut history = History::default();
        moves.split(' ').for_each(|san| assert!(history.play_san(san).is_ok()));
        let game = ChessGame::from(history);
        let seat = game.position().turn().seat();
        let played = game.read(seat, played).unwrap();
        let (prefs, judge) =
            (prefs(Language::English, Mode::Json), ChessGame::judge(None).unwrap());
        let verdict = judge.judge(&prefs, &Choice::new(game, 0, seat, played)).unwrap().unwrap();
        let reason = verdict.fault().cloned().unwrap_or_default();
        assert!(reason.starts_with(wanted) && reason.is_empty() == wanted.is_empty(), "{reason}");
    }
}

/// By WCAG, for a colour of the terminal's 6×6×6 cube.
fn luminance(colour: usize) -> f64 {
    let linear = |step: usize| match [0.0, 95.0, 135.0, 175.0, 215.0, 255.0][step % 6] / 255.0_f64 {
        0.0 => 0.0,
        level => ((level + 0.055) / 1.055).powf(2.4),
    };
    let cube = colour - 16;
    0.2126 * linear(cube / 36) + 0.7152 * linear(cube / 6) + 0.0722 * linear(cube)
}

#[test]
fn pieces_stand_out_from_every_kind_of_square() {
    let mut prefs = prefs(Language::English, Mode::Terminal);
    prefs.has_colour = true;
    let changed = [Square::A1, Square::B1, Square::A8, Square::B8].into_iter().collect();
    let marks = Marks { bottom: Color::White, changed, check: Some(Square::E1) };
    let screen = picture::draw(&prefs, &Board::START, marks, Default::default());
    let colours = |code: &str| -> Vec<f64> {
        let numbers = screen.split(code).skip(1).map(|rest| rest.split('m').next().unwrap());
        numbers.map(|number| luminance(number.parse().unwrap()) + 0.05).collect()
    };
    let cells: Vec<_> = colours("[38;5;").into_iter().zip(colours("[48;5;")).collect();
    assert_eq!(cells.len(), 64);
    assert!(cells.iter().all(|(ink, square)| (ink / square).max(square / ink) >= 4.5));
}

#[test]
fn a_refusal_points_to_the_piece_at_fault_and_names_the_bare_board_once() {
    let options = json!({"fen": "4k3/8/8/8/1b6/2N5/P7/R3K3 w - - 0 1"});
    let mut player = Player::<ChessGame>::new(Mode::Json, options, "ann,bob");
    let mut refusal = |line| player.send(line)["error"]["message"].as_str().unwrap().to_owned();
    assert!(refusal("skip").contains("--rules free"));
    let pinned = refusal("knight to d5");
    assert!(pinned.contains("pinned") && pinned.contains("bishop on b4"), "{pinned}");
    assert!(!pinned.contains("--rules free"));
    assert!(refusal("车到a5").contains("pawn in the way, on a2"));
}

#[test]
fn moves_with_a_square_or_a_piece_lists_where_it_can_go() {
    let mut player = Player::<ChessGame>::new(Mode::Json, json!({}), "ann,bob");
    assert_eq!(player.act("moves g1")["moves"], json!(["g1f3", "g1h3"]));
    assert_eq!(player.act("走法b8")["moves"], json!(["b8a6", "b8c6"]));
    assert_eq!(player.act("moves rook")["moves"], json!([]));
    assert_eq!(player.refuse("moves e4"), "empty_square");
}

#[test]
fn the_opening_is_named_beside_the_board() {
    let mut player = Player::<ChessGame>::new(Mode::Transcript, json!({}), "ann,bob");
    player.enter("e4");
    assert!(player.enter("c5").contains("B20 Sicilian Defence"));
}
