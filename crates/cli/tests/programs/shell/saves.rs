use std::fs;

use super::{GAMES, any_action};
use crate::support::{Home, position};

/// A home with a record of two rolls in `game.jsonl`.
fn home_with_a_record() -> (Home, String) {
    let home = Home::new();
    home.run("beetle --seed 1 --players ann,bob --save game.jsonl", "roll\nroll\n");
    let record = home.read("game.jsonl");
    (home, record)
}

#[test]
fn a_killed_game_resumes_with_its_rules_on_the_right_turn() {
    for (game, options) in GAMES {
        let home = Home::new();
        let mut whole = home.table(&format!("{game} {options} --seed 5"));
        let mut killed = home.table(&format!("{game} {options} --seed 5 --save game.jsonl"));
        for _ in 0..3 {
            let action = any_action(&whole.state);
            whole.act(&action);
            for line in [&action, "undo", &action] {
                killed.act(line);
            }
        }
        drop(killed);
        home.write("game.jsonl", home.read("game.jsonl") + r#"{"sea"#);

        let mut resumed = home.table(&format!("{game} --resume game.jsonl"));
        assert_eq!(position(&resumed.state), position(&whole.state), "{game}");
        let action = any_action(&whole.state);
        assert_eq!(resumed.act(&action), whole.act(&action), "{game}");
        assert_eq!(home.ask(&format!("{game} replay game.jsonl")), whole.state, "{game}");
    }
}

#[test]
fn a_torn_line_is_dropped_with_a_warning_and_a_lost_line_end_is_put_back() {
    let (home, record) = home_with_a_record();
    home.write("game.jsonl", format!("{record}{{\"se"));
    assert!(home.run("beetle --resume game.jsonl", "").err.contains("line 4 was cut short"));
    assert_eq!(home.read("game.jsonl"), record);

    home.write("game.jsonl", record.trim_end());
    assert_eq!(home.run("beetle --resume game.jsonl", "").err, "");
    assert_eq!(home.read("game.jsonl"), record);
}

#[test]
fn a_bad_record_is_refused_by_its_cause_and_left_alone() {
    let (home, record) = home_with_a_record();
    let cases = [
        ("beetle", record.replacen("roll\"", "roll", 1), "line 2: the line is damaged"),
        ("beetle", record.replace("\"format\":1", "\"format\":2"), "newer Parlor"),
        (
            "beetle",
            record.replacen("\"seat\":0", "\"seat\":1", 1),
            "line 2: the game does not allow",
        ),
        ("sevens", record.clone(), "another game, beetle"),
        ("beetle", String::new(), "empty"),
    ];
    for (game, text, cause) in cases {
        home.write("bad.jsonl", &text);
        home.run(&format!("{game} --resume bad.jsonl"), "roll\n").fails(1, cause);
        assert_eq!(home.read("bad.jsonl"), text);
    }
}

#[test]
fn a_record_saved_again_as_utf_16_replays_and_says_why_it_cannot_be_resumed() {
    let (home, record) = home_with_a_record();
    let wide = format!("\u{feff}{}", record.replace('\n', "\r\n"));
    home.write("wide.jsonl", wide.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(home.ask("beetle replay wide.jsonl"), home.ask("beetle replay game.jsonl"));
    home.run("beetle --resume wide.jsonl", "").fails(1, "not UTF-8");
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let (home, record) = home_with_a_record();
    home.run("beetle --save game.jsonl", "").fails(1, "--force");
    assert_eq!(home.table("beetle").refuse("save game.jsonl")["reason"], "cannot_save");
    assert_eq!(home.read("game.jsonl"), record);
    home.run("beetle --seed 2 --save game.jsonl --force", "");
    assert_eq!(home.ask("beetle replay game.jsonl")["seed"], "2");
}

#[test]
fn save_writes_the_game_so_far_and_may_write_it_again() {
    let home = Home::new();
    let mut table = home.table("beetle --seed 1");
    for line in ["roll", "save My Game.jsonl", "roll", "save My Game.jsonl"] {
        table.act(line);
    }
    assert_eq!(position(&home.ask("beetle replay 'My Game.jsonl'")), position(&table.state));
    let replay = home.run("beetle replay -", home.read("My Game.jsonl")).out;
    assert!(replay.matches(" rolls ").count() == 2 && replay.contains("unfinished"), "{replay}");
}

#[test]
fn two_processes_cannot_write_one_record() {
    let home = Home::new();
    let mut first = home.table("beetle --seed 1 --save game.jsonl");
    first.act("roll");
    home.run("beetle --resume game.jsonl", "roll\n").fails(1, "another process");
    home.run("beetle --save game.jsonl --force", "roll\n").fails(1, "another process");
    first.act("roll");
    assert_eq!(home.ask("beetle replay game.jsonl"), first.state);
}

#[test]
fn a_place_that_cannot_be_written_is_named() {
    let home = Home::new();
    home.run("beetle --save nowhere/game.jsonl", "").fails(1, "cannot write nowhere/game.jsonl");
    fs::create_dir(home.path("folder")).unwrap();
    home.run("beetle --save folder --force", "").fails(1, "it is a folder");
    #[cfg(target_os = "linux")]
    home.run("beetle --save /dev/full", "roll\n").fails(1, "the disk is full");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_mid_game_loses_nothing_that_was_acknowledged() {
    use std::process::Command;

    let home = Home::new();
    home.write("typed", "roll 2\n".repeat(500));
    let (beetle, _) = crate::support::words("beetle");
    let script = r#"trap '' XFSZ; ulimit -f 1; "$0" --own-dice --json --save game.jsonl <typed"#;
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(script).arg(beetle).current_dir(home.path("")).envs(home.environment());
    let done = crate::support::Done::running(&mut shell);
    assert_eq!(done.status, Some(1));
    let acknowledged = done.out.lines().count() - 1;
    assert_eq!(home.read("game.jsonl").matches("2\"}").count(), acknowledged);
}

#[test]
fn a_record_never_starts_a_program() {
    let (home, record) = home_with_a_record();
    home.write(
        "game.jsonl",
        record.replace("ann", "exec:touch ran").replace("bob", "exec:touch ran"),
    );
    home.run("beetle --resume game.jsonl", "").fails(2, "never starts a program");
    assert_eq!(home.run("beetle replay game.jsonl", "").status, Some(0));
    assert_eq!(home.run("beetle --resume game.jsonl --players 2", "roll\n").status, Some(0));
    assert!(!home.path("ran").exists());
}

#[test]
fn save_does_not_write_over_play_that_went_on_in_its_file() {
    let home = Home::new();
    let mut table = home.table("beetle --seed 1");
    table.act("save game.jsonl");
    home.run("beetle --resume game.jsonl", "roll\n");
    assert_eq!(table.refuse("save game.jsonl")["reason"], "cannot_save");
}

#[test]
fn players_who_take_over_a_game_keep_their_seats() {
    let (home, _) = home_with_a_record();
    home.run("beetle --resume game.jsonl --players cy,di", "");
    assert!(home.run("beetle --resume game.jsonl", "history\n").out.contains("cy: "));

    home.run("sevens --level 3 --save sevens.jsonl", "");
    home.run("sevens --resume sevens.jsonl --level 1", "");
    assert!(home.read("sevens.jsonl").lines().last().unwrap().contains("bot:search:level1"));
}

#[test]
fn a_record_needs_a_real_file() {
    for flag in ["--save", "--resume", "simulate --csv"] {
        Home::new().run(&format!("beetle {flag} -"), "").fails(2, "needs a file");
    }
}

#[test]
fn a_record_does_not_pass_for_a_format_that_its_game_lacks() {
    let home = Home::new();
    assert_eq!(
        home.table("board chess --rules free").refuse("save a.PGN")["reason"],
        "cannot_export"
    );
    assert_eq!(home.table("board chess").refuse("save a.sgf")["reason"], "cannot_export");
}

#[test]
fn again_starts_what_a_fresh_process_would_in_a_record_of_its_own() {
    for (game, options) in GAMES {
        let home = Home::new();
        let mut table = home.table(&format!("{game} {options} --seed 1 --save g.jsonl"));
        table.act(&any_action(&table.state));
        let first = home.read("g.jsonl");
        assert_eq!(table.act("again 2"), home.table(&format!("{game} {options} --seed 2")).state);
        let reply = table.act(&any_action(&table.state));
        drop(table);
        assert_eq!(
            (home.read("g.jsonl"), home.ask(&format!("{game} replay g-2.jsonl"))),
            (first, reply)
        );
    }
}

#[test]
fn a_level_that_is_changed_in_play_is_saved() {
    let home = Home::new();
    home.run("board chess --level 1 --save g", "level 2\n");
    assert_eq!(
        home.table("board chess --resume g").act("level")["levels"],
        serde_json::json!([null, 2])
    );
}

#[cfg(target_os = "linux")]
#[test]
fn saved_games_go_by_number_and_a_bare_resume_takes_the_newest_that_can_go_on() {
    let (home, folder) = (Home::new(), "state/parlor/board-chess");
    std::fs::create_dir_all(home.path(folder)).unwrap();
    home.run(&format!("board chess --players 2 --save {folder}/1.jsonl"), "d4\n");
    home.run(&format!("board chess --players 2 --save {folder}/2.jsonl"), "resign\n");
    home.write(&format!("{folder}/3.jsonl"), "");
    let results = |home: &Home| {
        [0, 1, 2].map(|it| home.ask("board chess games")["games"][it]["result"].to_string())
    };
    assert_eq!(results(&home), ["\"unfinished\"", "\"over\"", "null"]);
    assert_eq!(home.ask("board chess --resume")["view"], home.ask("board chess replay 1")["view"]);
    home.run("board chess --resume 1", "resign\n");
    assert!(home.path(&format!("{folder}/finished/1.jsonl")).exists());
    assert_eq!(home.ask("board chess replay 1")["outcome"]["winners"], serde_json::json!([0]));
    home.run("board chess replay 4", "").fails(1, "no game of that number");
}

#[test]
fn the_next_game_is_not_saved_over_the_last() {
    let home = Home::new();
    let mut table = home.table("board chess");
    ["e4", "save g.pgn", "again", "d4"].into_iter().for_each(|line| _ = table.act(line));
    assert_eq!(table.refuse("save g.pgn")["reason"], "cannot_save");
    assert!(home.read("g.pgn").contains("1. e4"));
}
