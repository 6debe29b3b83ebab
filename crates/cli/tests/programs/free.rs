//! `--rules free`, for chess and for Go.

use serde_json::json;

use crate::support::{Home, position};

#[test]
fn chess_pieces_go_anywhere_and_questions_cost_no_turn() {
    let home = Home::new();
    let mut table = home.table("board chess --rules free");
    assert_eq!(table.refuse("move a8 a5")["reason"], "not_yours");
    assert_eq!(table.refuse("put queen d4")["message"], "You have no queen off the board.");
    table.act("capture a1 d8");
    assert_eq!(table.act("count")["count"], json!([16, 15]));
    assert_eq!(table.act("at 4 8")["at"], json!({"seat": 0, "piece": "rook"}));
    assert_eq!(table.state["view"]["off_board"], "q");
    table.act("放皇后d4");
    table.act("跳过");

    let end = table.act("end");
    assert_eq!(end["history"], json!([["capture a1 d8", "skip"], ["put queen d4"]]));
    assert_eq!(end["outcome"], json!({"winners": [], "scores": [16, 16], "reason": "ended"}));
}

#[test]
fn go_stones_are_lifted_by_hand() {
    let home = Home::new();
    let mut table = home.table("board go --rules free --size 3x2");
    for line in ["A2", "put 1 1", "下B1", "pass"] {
        table.act(line);
    }
    assert_eq!(table.act("at a1")["at"], json!({"seat": 1, "piece": "stone"}));
    assert_eq!(table.refuse("at what")["reason"], "no_such_point");
    assert_eq!(table.refuse("at D1")["reason"], "off_board");
    assert_eq!(table.act("提A1")["view"]["rows"], json!(["X..", ".X."]));
}

#[test]
fn the_usual_options_set_the_board_up() {
    let home = Home::new();
    let kingless = home.ask("board chess --rules free --fen '8/8/8/8/8/8/8/QQQ4p b'");
    assert_eq!((&kingless["view"]["rows"][7], &kingless["turn"]), (&json!("QQQ....p"), &json!(1)));
    assert_eq!(home.ask("board chess --rules free --chess960 0")["view"]["rows"][7], "BBQNNRKR");
    home.run("board chess --rules free --fen 8/8", "").fails(2, "8 ranks");

    home.write("game.pgn", "1. e4 *");
    let continued = home.ask("board chess --rules free --pgn game.pgn");
    assert_eq!(
        (&continued["view"]["rows"][4], &continued["turn"]),
        (&json!("....P..."), &json!(1))
    );

    let handicap = home.ask("board go --rules free --size 9 --handicap 2");
    assert_eq!((&handicap["view"]["rows"][2], &handicap["turn"]), (&json!("......X.."), &json!(1)));
    home.write("game.sgf", "(;SZ[2]KM[0]RU[Chinese];B[aa])");
    assert_eq!(
        home.ask("board go --rules free --sgf game.sgf")["view"]["rows"],
        json!(["X.", ".."])
    );
}

#[test]
fn a_free_record_resumes_and_replays_under_its_own_game_alone() {
    let games = [("chess", "move a1 h5", "go"), ("go", "put D4", "chess")];
    for (game, action, other) in games {
        let home = Home::new();
        let saved = home.table(&format!("board {game} --rules free --save g.jsonl")).act(action);
        let resumed = home.table(&format!("board {game} --resume g.jsonl")).act("show");
        assert_eq!(position(&resumed), position(&saved));
        assert_eq!(position(&home.ask(&format!("board {game} replay g.jsonl"))), position(&saved));
        home.run(&format!("board {other} --resume g.jsonl"), "").fails(1, "another game");
    }
}

#[test]
fn two_people_play_by_default_and_hear_their_actions_at_the_end() {
    let out = Home::new().run("board go --rules free --size 5", "c3\nd4\ncapture d4\nend\n").out;
    assert!(out.contains("Player 1: put C3, capture D4\nPlayer 2: put D4\nNobody wins."), "{out}");
}

#[test]
fn everything_is_worded_and_fits_the_screen_in_every_language() {
    let games = ["chess --fen 8/8/8/8/8/8/8/8", "go"];
    for (game, lang) in
        games.iter().flat_map(|game| ["en", "zh-Hans", "zh-Hant"].map(|lang| (game, lang)))
    {
        let line = format!(
            "board {game} --rules free --lang {lang} --players a-player-with-a-long-name,bob"
        );
        let done = Home::new().run(&line, "help\nrules\nhint\nwhat\nq d4\nd4\nat d4\ncount\nend\n");
        assert_eq!(done.status, Some(0), "{done:?}");
        for text in done.out.lines().map(|line| line.rsplit("> ").next().unwrap()) {
            assert!(
                ui::text::style::width(text) <= 80 && !text.contains("free-"),
                "{line}: {text}"
            );
        }
    }
}
