//! `pacman-game maze`, and `--maze`.

use serde_json::json;

use super::{TINY, home_with};
use crate::support::Home;

#[test]
fn a_maze_is_counted_from_a_file_or_from_standard_input() {
    let counts = json!({"width": 16, "height": 3, "pellets": 1, "big_pellets": 1, "ghosts": 0});
    let home = home_with(TINY);
    assert_eq!(home.ask("pacman-game maze maze.lay"), counts);
    assert_eq!(home.run("pacman-game maze - --json", TINY).json(), [counts]);
}

#[test]
fn every_fault_has_a_word_for_programs_and_a_sentence_for_people() {
    let faults = [
        (vec![b'%'; 2 << 20], "too_long", "at most 255 by 255"),
        (b"P.\xff".to_vec(), "unknown_character", "line 1, column 3: "),
        (b"\n".to_vec(), "empty", "the maze is empty"),
        (vec![b'.'; 256], "too_wide", "line 1: a maze is at most 255 tiles wide"),
        (b".\n".repeat(256), "too_high", "line 256: a maze is at most 255 tiles high"),
        (b"P.\n\x1b.".to_vec(), "unknown_character", "line 2, column 1: '\\u{1b}' is not"),
        (b"..".to_vec(), "no_pacman", "no P"),
        (b"P.P".to_vec(), "second_pacman", "column 3: this is a second P"),
        (b"PFF.".to_vec(), "second_fruit", "column 3: this is a second F"),
        (b"PG".to_vec(), "no_pellet", "no pellet"),
        (b"%P%.".to_vec(), "unreachable_pellet", "column 4: Pac-Man cannot reach this pellet"),
        (b"%P.%F".to_vec(), "unreachable_fruit", "column 5: Pac-Man cannot reach this F"),
    ];
    let home = Home::new();
    for (text, reason, sentence) in faults {
        home.write("bad.lay", text);
        let done = home.run("pacman-game maze bad.lay --json", "");
        done.fails(1, sentence);
        assert_eq!(done.json()[0]["error"]["reason"], reason);
    }
}

#[test]
fn a_game_does_not_start_in_a_missing_or_bad_maze() {
    let home = home_with("%P%");
    home.run("pacman-game --maze none.lay", "").fails(1, "cannot read none.lay");
    home.run("pacman-game simulate --maze maze.lay", "").fails(1, "no pellet");
}

#[test]
fn a_save_of_many_large_mazes_opens_again_and_too_many_are_refused_before_it_is_written() {
    let home = home_with(&(".".repeat(255) + "\n").repeat(255).replacen('.', "P", 1));
    let line =
        |mazes| format!("pacman-game {} --save game.jsonl", "--maze maze.lay ".repeat(mazes));
    home.run(&line(113), "").fails(1, "more than 7 MiB");
    assert!(!home.path("game.jsonl").exists());
    home.table(&line(17)).act("down");
    assert_eq!(home.ask("pacman-game --resume game.jsonl")["view"]["score"], 10);
}
