//! Line mode and the JSON protocol.

use serde_json::json;

use super::{TINY, home_with};
use crate::support::Home;

#[test]
fn a_line_holds_several_steps_in_any_language() {
    let home = home_with(TINY);
    for line in ["left right 3", "addd", "左右右右", "ＬＥＦＴ, ｄ３"] {
        let reply = home.table("pacman-game --maze maze.lay").act(line);
        assert_eq!(reply["outcome"], json!({"winners": [0], "scores": [60], "reason": "cleared"}));
    }
}

#[test]
fn a_line_with_a_bad_step_takes_none_and_says_which() {
    let home = home_with(TINY);
    let mut table = home.table("pacman-game --maze maze.lay");
    assert_eq!(table.state["legal"], json!(["left", "right", "wait"]));
    let error = table.refuse("left 2 up");
    assert_eq!((&error["code"], &error["reason"]), (&json!("illegal"), &json!("wall")));
    assert!(error["message"].as_str().unwrap().starts_with("Step 3 "));
    assert_eq!(table.refuse("left what")["code"], "unreadable");
    assert_eq!(table.refuse("wait 1001")["reason"], "too_many_steps");
}

#[test]
fn a_hint_is_the_way_to_the_nearest_pellet() {
    let home = home_with("%%%%%%\n%P  .%\n%%%%%%");
    assert_eq!(home.table("pacman-game --maze maze.lay").act("hint")["hint"], "right");
}

#[test]
fn a_record_holds_its_maze_and_its_rules() {
    let home = home_with("%%%%%%\n%.PG%%\n%%%%%%");
    let line = "pacman-game --maze maze.lay --damage 40 --max-ticks 34 --save game.jsonl";
    home.table(line).act("wait 20");
    std::fs::remove_file(home.path("maze.lay")).unwrap();
    let reply = home.table("pacman-game --resume game.jsonl").act("wait 14");
    assert_eq!(reply["view"]["health"], 60);
    assert_eq!(reply["outcome"]["reason"], "tick_limit");
}

#[test]
fn the_picture_has_joined_walls_or_only_ascii() {
    let home = home_with("%%%%%%%\n%P.o-G%\n%%%%%%%");
    let picture = |flags: &str| {
        let out = home.run(&format!("pacman-game --maze maze.lay {flags}"), "").out;
        out.lines().skip(3).take(3).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(picture(""), [" ╭───────┬───╮", " │(o<· ● =[z]│", " ╰───────┴───╯"]);
    assert_eq!(picture("--ascii"), [" +-------+---+", " |(o<. O =[z]|", " +-------+---+"]);
}

#[test]
fn every_level_and_every_page_fits_80_by_24_in_every_language() {
    let home = Home::new();
    for language in ["en", "zh-Hans", "zh-Hant"] {
        let out = home.run(&format!("pacman-game --seed 1 --lang {language}"), "rules\nhelp\n").out;
        assert!(out.lines().all(|line| ui::text::style::width(line) < 80), "{out}");
    }
    let out = home.run("pacman-game --seed 1 --players bot:search", "").out;
    let (story, last_picture) = out.rsplit_once("\n\n").unwrap();
    assert!(story.contains("Level 4 cleared!") && last_picture.contains("Every maze is cleared"));
    assert!(last_picture.lines().count() < 24);
    assert!(last_picture.lines().all(|line| ui::text::style::width(line) < 80));
}

#[test]
fn figures_out_of_range_are_bad_usage() {
    for flag in [
        "--damage 101",
        "--heal 101",
        "--max-ticks 0",
        "--speed 0",
        "--fright x",
        "--first-level 5",
        "--preset brutal",
    ] {
        let name = flag.split(' ').next().unwrap();
        Home::new().run(&format!("pacman-game {flag}"), "").fails(2, name);
    }
}
