//! `replay` on other programs' files, `practice`, and `review` at the prompt.

use serde_json::json;

use crate::support::Home;

const TWO_GAMES: &str = "[White \"Ann\"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n\n[White \"Bo\"]\n\n1. d4 *\n";

#[test]
fn replay_picks_a_game_out_of_a_collection() {
    let home = Home::new();
    home.write("two.pgn", TWO_GAMES);
    let first = home.run("board chess replay two.pgn", "");
    first.fails(0, "--game");
    assert!(first.out.contains("Ann plays g4") && first.out.contains("0-1"), "{}", first.out);
    assert_eq!(home.ask("board chess replay two.pgn --game 2")["turn"], 1);
    home.run("board chess replay two.pgn --game 3", "").fails(1, "the file has 2");
    assert!(home.run("board go replay -", "(;SZ[5]PB[Bo];B[cc])").out.contains("Bo plays C3"));
}

#[cfg(unix)]
#[test]
fn at_a_terminal_one_takes_over_from_a_replay_in_a_new_game() {
    let home = Home::new();
    home.write("two.pgn", TWO_GAMES);
    let mut terminal =
        crate::support::terminal::Terminal::open(&home, "board chess replay two.pgn");
    terminal.answer("number of a game>", "1");
    terminal.answer("q quit)>", "3");
    terminal.wait_for("3/4");
    terminal.answer("q quit)>", "play 1");
    terminal.answer("Player>", "Qh4");
    terminal.wait_for("again for the next one");
    terminal.answer(">", "quit");
    assert!(terminal.finish().success());
    assert_eq!(home.ask("board chess games")["games"][0]["result"], "won");
    assert_eq!(home.read("two.pgn"), TWO_GAMES);
}

#[test]
fn practice_keeps_what_was_missed_for_the_next_run() {
    let home = Home::new();
    home.write(
        "two.pgn",
        TWO_GAMES
            .replace(
                "1. f3 e5",
                "[FEN \"rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2\"]\n",
            )
            .replacen("\n\n", "\n", 1),
    );
    home.run("board chess practice two.pgn", "").fails(2, "its players are Ann");
    let replies =
        home.run("board chess practice two.pgn --player ann --json", "skip\nquit\n").json();
    assert_eq!((&replies[0]["played"], &replies[1]["correct"]), (&json!("g2g4"), &json!(false)));
    assert_eq!(home.run("board chess practice --json", "e4\n").json()[1]["solved"], 1);
    assert!(home.run("board chess practice", "").out.contains("within a day"));
    home.run("beetle practice", "").fails(1, "none to practise");
}

#[test]
fn review_at_the_prompt_is_the_review_of_the_record() {
    let home = Home::new();
    let mut table = home.table("board chess --save g.jsonl");
    table.act("f3");
    assert_eq!(table.act("review")["review"], home.ask("board chess review g.jsonl"));
    assert_eq!(home.table("board chess --rules free").refuse("review")["reason"], "cannot_review");
}

#[test]
fn the_terms_that_an_sgf_lacks_can_be_given() {
    let (home, game) = (Home::new(), "(;SZ[5];B[cc])");
    home.run("board go review - --level 1", game).fails(0, "--komi");
    assert_eq!(home.run("board go review - --level 1 --komi 0.5 --rules aga", game).err, "");
    let shown = home.run("board go replay - --komi 0.5 --rules tromp-taylor", game).out;
    assert!(shown.contains("Tromp-Taylor rules, komi 0.5") && !shown.contains("Type"), "{shown}");
}

#[test]
fn practice_at_the_prompt_sets_the_game_in_hand_and_goes_back_to_it() {
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2";
    let said = Home::new()
        .run(&format!("board chess --players 2 --fen '{fen}'"), "g4\npractice\ne4\nQh4\n")
        .out;
    let order = ["You played 2. g4 here", "Right!", "Back at the game", "checkmate"]
        .map(|it| said.find(it));
    assert!(order[0].is_some() && order.is_sorted(), "{said}");
}

#[test]
fn the_menu_and_the_prompt_lead_to_the_lessons_and_progress_is_kept() {
    let home = Home::new();
    let said = home.run("board", "5\n2\nC2\n\nD1\n\nD3\n").out;
    assert!(said.contains("You have finished lesson 2"), "{said}");
    assert_eq!(home.ask("board go learn")["done"], json!(["capture"]));
    let said = home.run("board go --size 5 --players ann,bob", "learn 2\nquit\n").out;
    assert!(said.contains("Lesson 2: Capturing") && said.contains("Back at the game"), "{said}");
    home.run("board go learn 99", "").fails(2, "from 1 to 10");
}

#[test]
fn the_problems_of_a_file_are_set_in_order_and_come_back_when_due() {
    let (home, position) = (Home::new(), "6k1/5ppp/8/8/8/8/8/RR2K3 w - -");
    home.write("p.epd", format!("{position} bm Ra8#\n{position} bm Qh5;\n{position} bm Kd1;\n"));
    let done = home.run("board chess practice --puzzles p.epd --json", "Rb8\nKe2\nKf1\n");
    let replies = done.json();
    let verdicts: Vec<_> = replies.iter().map(|reply| &reply["correct"]).collect();
    assert_eq!(verdicts, [&json!(null), &json!(true), &json!(null), &json!(false)]);
    assert_eq!((&replies[1]["days"], &replies[3]["best"]), (&json!(1), &json!("e1d1")));
    assert!(done.err.lines().count() == 1 && done.err.contains("problem 2"), "{}", done.err);

    // Only the one that was missed is due, with the file or without it.
    for line in ["board chess practice --puzzles p.epd --json", "board chess practice --json"] {
        assert_eq!(home.run(line, "").json()[0]["left"], 1);
    }
    home.write("game.pgn", "1. e4 e5 *");
    home.run("board chess practice --puzzles game.pgn", "").fails(1, "no problem");
}

#[test]
fn the_replies_of_a_problem_are_played_for_the_solver() {
    let home = Home::new();
    home.write("p.sgf", "(;SZ[5]AB[bd][cc]AW[cd]C[Capture.];B[dd];W[ce];B[be];W[de];B[ee])");
    let replies = home.run("board go practice --puzzles p.sgf --json", "D2\nB1\nE1\n").json();
    assert!(replies[0]["text"].as_str().unwrap().contains("Capture."));
    assert_eq!((&replies[1]["reply"], &replies[3]["correct"]), (&json!("C1"), &json!(true)));
}
