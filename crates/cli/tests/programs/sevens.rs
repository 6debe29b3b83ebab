//! The `sevens` program.

use serde_json::json;

use crate::support::{Home, position};

/// Seat 0 opens. After `S7` seat 1 holds nothing playable, and seats 2 and 3 have a choice.
const DEAL: &str = "--deal 'S7 S9 ST SJ SQ SK H8 H9 HT HJ HQ HK C8/\
                    S1 S2 S3 S4 S5 H1 H2 H3 H4 H5 D1 D2 DK/\
                    S6 S8 H7 H6 D3 D4 D5 D6 D8 D9 DT DJ DQ/\
                    D7 C7 C1 C2 C3 C4 C5 C6 C9 CT CJ CQ CK'";

#[test]
fn a_refusal_names_its_rule() {
    let home = Home::new();
    let mut table = home.table(&format!("sevens {DEAL}"));
    assert_eq!(table.refuse("h8")["reason"], "must_open");
    table.act("♠7");
    assert_eq!(table.refuse("pass")["reason"], "must_cover");
    assert_eq!(table.refuse("play s5")["message"], "♠5 cannot be played until ♠6 is on the table.");
    table.act("蓋牌 方塊K");
    assert_eq!(
        table.refuse("cover D3"),
        json!({"code": "illegal", "reason": "must_play", "message": "You can play ♠6, ♠8 or ♥7, so you must play."})
    );
}

#[test]
fn a_covered_card_is_in_no_reply_to_another_seat() {
    let home = Home::new();
    let mut table = home.table(&format!("sevens {DEAL}"));
    table.act("S7");
    let covered = table.act("kd");
    assert_eq!(covered["events"], json!([{"type": "covered", "seat": 1}]));
    let history = table.act("history");
    assert_eq!(history["history"], json!([["play S7"], ["cover"], [], []]));
    assert!(!format!("{covered}{history}").contains("DK"));
}

#[test]
fn the_picture_shows_the_runs_and_marks_what_can_be_played() {
    let line = format!("sevens {DEAL} --players ann,bob,cy,di --ascii");
    let out = Home::new().run(&line, "s7\ndk\n").out;
    let picture = "\
Table  (* new)                                    Hand  Covered
S    .  .  .  .  .  _  7* _  .  .  .  .  .   ann    12        0
H    .  .  .  .  .  .  _  .  .  .  .  .  .   bob    12        1
D    .  .  .  .  .  .  _  .  .  .  .  .  .   cy     13        0
C    .  .  .  .  .  .  _  .  .  .  .  .  .   di     13        0

cy holds   S [6] [8]   H 6 [7]   D 3 4 5 6 8 9 10 J Q
";
    assert!(out.contains(picture) && out.is_ascii(), "{out}");
}

#[test]
fn a_hint_names_a_card_and_says_why() {
    let home = Home::new();
    let mut table = home.table(&format!("sevens {DEAL} --seed 1"));
    for line in ["S7", "D1", "H7"] {
        table.act(line);
    }
    let reply = table.act("hint");
    assert_eq!(reply["hint"], "play C7");
    assert!(
        reply["text"].as_str().unwrap().starts_with("Play ♣7: it clears the way towards your ♣A")
    );
}

#[test]
fn a_match_ends_with_its_sheet_and_everyones_covered_cards() {
    let (home, line) = (Home::new(), "sevens --seed 3 --deals 2 --level 1 --players bot:greedy");
    let (out, end) =
        (home.run(line, "").out, home.run(&format!("{line} --json"), "").json().remove(0));
    let scored = end["events"].as_array().unwrap().iter().filter(|event| event["type"] == "scored");
    let scored: Vec<_> = scored.collect();
    for seat in 0..4 {
        let (first, second) = (scored[seat], scored[4 + seat]);
        let name = format!("Bot {}", seat + 1);
        let row =
            out.lines().rfind(|line| line.starts_with(&name) && !line.ends_with('.')).unwrap();
        let cells: Vec<_> = row.split_whitespace().filter(|cell| cell.is_ascii()).skip(2).collect();
        let numbers = [&first["points"], &second["points"], &end["outcome"]["scores"][seat]];
        assert_eq!(cells[..3], numbers.map(ToString::to_string));
        assert_eq!(cells[3..].len(), second["cards"].as_array().unwrap().len());
    }
}

#[test]
fn the_widest_games_fit_the_screen_in_every_language() {
    let players = "bot:random,".repeat(3);
    for lang in ["en", "zh-Hans", "zh-Hant"] {
        for options in [
            format!("--rules fan-tan --seats 8 --deals 25 --level 1 --players {players}bot:greedy"),
            "--rules fan-tan --seats 3 --level 1 --players 一个名字很长很长的玩家".to_owned(),
            "--deals 999 --players a-player-with-a-long-name,bob,cy,di".to_owned(),
        ] {
            let line = format!("sevens --seed 1 --lang {lang} {options}");
            let done = Home::new().run(&line, "help\nrules\nhint\nmoves\nscores\nhistory\n");
            assert_eq!(done.status, Some(0), "{done:?}");
            for text in done.out.lines().map(|line| line.rsplit("> ").next().unwrap()) {
                assert!(
                    ui::text::style::width(text) <= 80 && !text.contains("sevens-"),
                    "{line}: {text}"
                );
            }
        }
    }
}

#[test]
fn fan_tan_seats_whoever_is_named_and_makes_up_the_rest() {
    let sizes = |options: &str| {
        Home::new().ask(&format!("sevens --rules fan-tan {options}"))["view"]["covered_counts"]
            .clone()
    };
    for (options, seats) in
        [("", 4), ("--players ann", 4), ("--players 3", 3), ("--players 2 --seats 7", 7)]
    {
        assert_eq!(sizes(options), json!(vec![0; seats]), "{options}");
    }
}

#[test]
fn a_game_that_cannot_be_set_up_is_refused_by_its_cause() {
    let refusals = [
        ("--players 5".to_owned(), "4 players"),
        ("--rules fan-tan --seats 9".to_owned(), "3 to 8"),
        ("--deals 0".to_owned(), "1 to 1000 deals"),
        (DEAL.replace("S9", "S0"), "\"S0\", which is not a card"),
        (DEAL.replace("S9", "CK"), "CK twice"),
        (DEAL.replace("S9", ""), "lacks S9"),
        (DEAL.replace(" C8/", "/C8 "), "hand 1 is 12"),
        (format!("{DEAL} --rules fan-tan --seats 5"), "4 hands"),
    ];
    for (options, cause) in refusals {
        Home::new().run(&format!("sevens {options}"), "").fails(2, cause);
    }
}

#[test]
fn a_saved_match_resumes_with_its_rules_and_its_search_bots() {
    let (home, line) = (
        Home::new(),
        "sevens --seed 5 --rules fan-tan --seats 5 --deals 2 --players ann --level 3",
    );
    let (mut whole, mut broken) =
        (home.table(line), home.table(&format!("{line} --save game.jsonl")));
    for turn in 0..16 {
        if turn == 4 {
            drop(broken);
            broken = home.table("sevens --resume game.jsonl");
        }
        let action = whole.state["legal"][0].as_str().unwrap().to_owned();
        assert_eq!(position(&whole.act(&action)), position(&broken.act(&action)));
    }
}

#[cfg(unix)]
#[test]
fn people_who_share_a_screen_do_not_see_each_others_cards() {
    use crate::support::terminal::Terminal;

    let home = Home::new();
    let mut terminal = Terminal::open(&home, &format!("sevens {DEAL} --players ann,bob"));
    terminal.answer("Pass the keyboard to ann, then press Enter.", "");
    terminal.wait_for("ann holds");
    terminal.answer("ann>", "s7");
    terminal.wait_for("Pass the keyboard to bob");
    assert!(!terminal.text().contains("holds"), "{}", terminal.text());
    terminal.press("\r");
    terminal.wait_for("bob holds");
}
