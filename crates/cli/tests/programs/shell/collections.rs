//! Choosing games from a file, `games FILE`, and the report on a player.

use serde_json::{Value, json};

use crate::support::Home;

/// Games 2 and 4 reach one position by different orders of moves.
const CLUB: &str = r#"
[White "Lee, Ann"] [Black "Bo"] [Date "2023.12.31"]
1. f3 e5 2. g4 Qh4# 0-1

[White "Bo"] [Black "Lee, Ann"] [Date "2024.01.15"]
1. e4 c5 2. Nf3 d6 1/2-1/2

[White "Lee, Ann"] [Black "Cy"] [Date "2024.??.??"]
1. g4 e6 2. f4 Qh4# 0-1

[White "Hanna"] [Black "Cy"] [Date "2024.03.01"]
1. Nf3 d6 2. e4 c5 1-0
"#;

fn club() -> Home {
    let home = Home::new();
    home.write("club.pgn", CLUB);
    home
}

fn numbers(home: &Home, line: &str) -> Vec<u64> {
    let lines = home.run(&format!("{line} --json"), "").json();
    lines.iter().filter_map(|it| it["game"].as_u64()).collect()
}

#[test]
fn every_command_chooses_the_same_games() {
    let home = club();
    for (flags, wanted) in [
        ("--game 1,3-", &[1, 3, 4][..]),
        ("--player LEE", &[1, 2, 3]),
        ("--since 2024", &[2, 3, 4]),
        ("--since 2024-01-01 --until 2024.2", &[2]),
        ("--opening sicil", &[2, 4]),
        ("--opening b5 --player bo", &[2]),
        ("--position 'rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq -'", &[2, 4]),
    ] {
        for command in ["pgn", "games", "review --level 1"] {
            let line = format!("board chess {command} club.pgn {flags}");
            assert_eq!(numbers(&home, &line), wanted, "{line}");
        }
    }
    assert!(home.run("board chess replay club.pgn --player hanna", "").out.contains("Hanna plays"));
    home.run("board chess pgn club.pgn --player cy --output cy.pgn", "");
    assert_eq!(home.read("cy.pgn").matches("[Black \"Cy\"]").count(), 2);
    assert_eq!(numbers(&home, "board chess pgn cy.pgn"), [1, 2]);
}

#[test]
fn games_of_go_are_chosen_too() {
    let home = Home::new();
    home.write(
        "two.sgf",
        "(;SZ[5]PB[古力]DT[2009-05-06,07]RE[B+R];B[cc])(;SZ[5]PW[古力]RE[黑中盘胜];B[cc])",
    );
    assert_eq!(numbers(&home, "board go sgf two.sgf --until 2009-05-06"), [1]);
    let all = &home.ask("board go games two.sgf --player 古力")["player"]["all"];
    assert_eq!([&all["won"], &all["drawn"], &all["lost"]], [1, 0, 1]);
}

#[test]
fn what_is_unclear_about_a_choice_is_said() {
    let run = |flags| club().run(&format!("board chess pgn club.pgn {flags}"), "");
    run("--player ann").fails(0, "several names: Hanna; Lee, Ann");
    run("--since 2024-02").fails(0, "too vague: 1");
    run("--player nobody").fails(0, "no game is of the kind");
    run("--game 9").fails(1, "no game 9");
    run("--since 05/03/2024").fails(2, "year first");
    club().run("board chess games --player ann", "").fails(2, "name the file");
}

#[test]
fn a_review_of_one_player_ends_with_what_recurs() {
    let home = club();
    let line = "board chess review club.pgn --player lee --level 3";
    let report = home.ask(&format!("{line} --html club.html"))["player"].clone();
    let counts = |results: &Value| ["won", "drawn", "lost"].map(|it| results[it].clone());
    assert_eq!(counts(&report["by_seat"][0][1]), [0, 0, 2]);
    assert_eq!(counts(&report["by_seat"][1][1]), [0, 1, 0]);
    assert_eq!(
        [&report["faults"][0]["fault"], &report["faults"][0]["games"]],
        [&json!("allows_mate"), &json!(2)]
    );
    assert_eq!(report["weaknesses"], json!([]));
    for text in [home.run(line, "").out, home.read("club.html")] {
        assert!(
            text.contains("In 2 games: allowing mate") && text.contains("could be chance"),
            "{text}"
        );
    }
}

#[cfg(unix)]
#[test]
fn an_analysis_is_saved_beside_its_file() {
    let home = club();
    let mut terminal =
        crate::support::terminal::Terminal::open(&home, "board chess replay club.pgn --game 2");
    terminal.answer("q quit)>", "d4");
    terminal.answer("? more)>", "save club.pgn");
    terminal.wait_for("club.pgn is");
    terminal.answer("? more)>", "save");
    terminal.wait_for("club-2-analysis.pgn");
    terminal.answer("? more)>", "q");
    assert!(terminal.finish().success());
    assert!(home.read("club-2-analysis.pgn").contains("1. e4 (1. d4) 1... c5"));
    assert_eq!(home.read("club.pgn"), CLUB);
}
