//! High scores.

use std::fs;

use serde_json::{Value, json};

use super::{TINY, home_with};
use crate::support::{Home, terminal::Terminal};

/// Frozen: every later release must read this file, and rank [`TINY`] with its second score.
const FORMAT_1: &str = include_str!("scores-format-1.json");
const FILE: &str = "state/parlor/pacman-game/scores/scores.json";

fn home_with_scores(scores: &str) -> Home {
    let home = home_with(TINY);
    fs::create_dir_all(home.path(FILE).parent().unwrap()).unwrap();
    home.write(FILE, scores);
    home
}

/// Types the lines of a game on a terminal, and gives the screen after it.
fn play(home: &Home, lines: &[&str]) -> String {
    let line = "pacman-game --maze maze.lay --damage 10 --lines --players bob";
    let mut terminal = Terminal::open(home, line);
    for line in lines.iter().chain(&["quit"]) {
        terminal.answer(">", line);
    }
    assert!(terminal.finish().success());
    terminal.text()
}

fn scores(home: &Home) -> Vec<Value> {
    home.ask("pacman-game scores")["scores"].as_array().unwrap().clone()
}

#[test]
fn a_game_joins_the_scores_of_format_1_and_its_record_replays() {
    let home = home_with_scores(FORMAT_1);
    assert!(play(&home, &["addd"]).contains("number 2 in the high scores"));

    let scores = scores(&home);
    let brief = |it: &Value| json!([it["rank"], it["player"], it["score"], it["won"]]);
    let wanted = [
        json!([1, "ann", 12340, true]),
        json!([1, "小明", 70, false]),
        json!([2, "bob", 60, true]),
    ];
    assert_eq!(scores.iter().map(brief).collect::<Vec<_>>(), wanted);
    let replayed = home.ask(&format!("pacman-game replay {}", scores[2]["record"]));
    assert_eq!(replayed["outcome"]["scores"], json!([60]));
    assert!(home.run("pacman-game scores", "").out.contains(" 1. ann  12340    won"));
}

#[test]
fn a_high_score_in_line_mode_asks_for_a_name_and_presets_are_ranked_apart() {
    let home = home_with(TINY);
    let mut terminal = Terminal::open(&home, "pacman-game --maze maze.lay --preset hard --lines");
    for (prompt, line) in [(">", "addd"), (">", "quit"), ("Your name:", "cy")] {
        terminal.answer(prompt, line);
    }
    assert!(terminal.finish().success());
    let score = &scores(&home)[0];
    assert_eq!(score["player"], "cy");
    assert!(score["rules"].as_str().unwrap().starts_with("preset=hard maze="), "{score}");
}

#[test]
fn an_undone_an_unfinished_and_a_scripted_game_set_no_score() {
    let home = home_with(TINY);
    play(&home, &["a", "undo", "addd"]);
    play(&home, &["a"]);
    assert!(home.run("pacman-game --maze maze.lay", "addd\n").out.contains("60 points"));
    assert!(scores(&home).is_empty());
    assert!(home.run("pacman-game scores", "").out.contains("no high scores yet"));
}

#[test]
fn a_newer_or_damaged_file_is_refused_and_left_as_it_was() {
    let files = [
        (r#"{"format": 2, "tables": {}}"#.to_owned(), "format 2 is from a newer Parlor"),
        (FORMAT_1[..100].to_owned(), "damaged"),
        (String::new(), "damaged"),
        (FORMAT_1.replace("12340", "-1"), "line 5"),
        (FORMAT_1.replace("5ed7e5404573", "../other"), "../other.jsonl"),
    ];
    for (text, cause) in files {
        let home = home_with_scores(&text);
        home.run("pacman-game scores", "").fails(1, cause);
        assert!(play(&home, &["addd"]).contains("the score was not kept"));
        assert_eq!(home.read(FILE), text);
    }
}
