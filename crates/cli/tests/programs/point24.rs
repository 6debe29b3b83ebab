//! The `point24` program: its race and its tools.

use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1252};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

use crate::support::{Done, Home};

fn run(line: &str) -> Done {
    Home::new().run(line, "")
}

/// Each row's number, with its verdict or the reason why it has none.
fn grade(file: impl AsRef<[u8]>) -> Vec<String> {
    let done = Home::new().run("point24 check --json --file -", file);
    let rows = done.json();
    let has_bad_row = rows.iter().any(|row| row["error"].is_object());
    assert_eq!(done.status, Some(has_bad_row.into()), "{done:?}");
    let word = |row: &Value| row.get("verdict").unwrap_or(&row["error"]["reason"]).clone();
    rows.iter().map(|row| format!("{} {}", row["row"], word(row).as_str().unwrap())).collect()
}

#[test]
fn a_wrong_answer_is_judged_and_an_unreadable_one_refused() {
    let home = Home::new();
    let mut table = home.table("point24 --cards '1 2 3 4'");
    assert_eq!(table.refuse("(1+2")["reason"], "unclosed_bracket");
    assert_eq!(table.refuse(&"(".repeat(201))["code"], "too_long");
    assert_eq!(table.act("1+2+3+4")["events"][0]["verdict"], "wrong_value");
    assert_eq!(table.act("Answer: ４×(1+2+3) = 24")["outcome"]["scores"], json!([1]));
}

#[test]
fn people_race_by_name_and_in_chinese() {
    let home = Home::new();
    let mut table = home.table("point24 --cards '1 2 3 4' --players ann,bob,cy");
    assert_eq!(table.refuse("1*2*3*4")["reason"], "name_needed");
    table.act("ann：无解");
    assert_eq!(table.act("cy: 跳過")["view"]["sitting_out"], json!([0, 2]));
    assert_eq!(table.refuse("ann: 1*2*3*4")["reason"], "sitting_out");
    assert_eq!(table.act("bob: 1*2*3*4")["outcome"]["winners"], json!([1]));
}

#[test]
fn a_bot_answers_only_when_its_time_has_passed() {
    let home = Home::new();
    let start = || home.table("point24 --seed 7 --cards '3 3 8 8' --players ann,bot:search");
    let delay = start().act("wait 1000000")["events"][0]["elapsed_ms"].as_u64().unwrap();
    let mut table = start();
    assert_eq!(table.act(&format!("wait {}", delay - 1))["outcome"], Value::Null);
    assert_eq!(table.act("wait 1")["outcome"]["winners"], json!([1]));
}

#[test]
fn hints_come_in_three_steps_and_the_end_has_times_and_streaks() {
    let typed = "hint\nhint\nhint\nwait 2500\n8/(3-8/3)\n";
    let out = Home::new().run("point24 --cards '3 3 8 8' --ascii", typed).out;
    let said = ["ends with a division", "Start with 8 / 3", "is 8 / (3 - 8 / 3)", "Best streak"];
    let places = said.map(|words| out.find(words).expect(&out));
    assert!(places.is_sorted() && out.contains("2.5 s") && out.is_ascii(), "{out}");
}

#[test]
fn graded_deals_have_that_grade() {
    let home = Home::new();
    let mut table = home.table("point24 --seed 7 --difficulty HARD");
    for _ in 0..3 {
        let solved = home.ask(&format!("point24 solve {}", table.state["view"]["cards"]));
        assert_eq!(solved["grade"], "hard");
        table.act("skip");
    }
}

#[test]
fn what_cannot_be_played_or_solved_is_refused_by_name() {
    run("point24 --solvable --target 99999").fails(2, "99999");
    run("point24 --rounds 0").fails(2, "rounds");
    run("point24 solve 1 2 3 4 5 6 7").fails(2, "2 to 6");
    run("point24 solve 1 5000000000").fails(2, "5000000000 is too large");
    run("point24 solve 1 -3").fails(2, "\"-3\"");
}

#[test]
fn solve_gives_the_simplest_or_all_and_fails_if_there_is_none() {
    let home = Home::new();
    assert_eq!(home.ask("point24 solve 2 4 8 T")["solutions"], json!(["2+4+8+10"]));
    assert_eq!(home.ask("point24 solve 2 4 8 T --all")["solutions"].as_array().unwrap().len(), 11);
    assert_eq!(home.ask("point24 solve 1 2 --target -1")["solutions"], json!(["1-2"]));
    let done = run("point24 solve 1 1 1 1 --json");
    assert_eq!((done.status, &done.json()[0]["difficulty"]), (Some(1), &Value::Null));
}

#[test]
fn a_file_of_hands_fails_only_for_a_bad_line() {
    let solve = |hands: &str| Home::new().run("point24 solve --json --file -", hands);
    assert_eq!(solve("# homework\r\n1,1,1,1\r\n\r\n[3, 3, 8, 8]").status, Some(0));
    let done = solve("1 2 x\n3 3 8 8\n");
    done.fails(1, "row 1");
    assert_eq!(done.json()[1]["solvable"], true);
}

#[test]
fn check_takes_a_leading_minus_and_points_at_a_fault() {
    assert_eq!(run("point24 check --cards '1 2 12 13' -2+12+13+1").status, Some(0));
    let done = run("point24 check --cards '1 2 3 4' '（1+2 3'");
    assert!(done.status == Some(1) && done.out.ends_with("  （1+2 3\n        ^\n"), "{done:?}");
}

#[test]
fn explain_shows_the_postfix_and_the_stack() {
    let working = Home::new().ask("point24 explain '8/(3-8/3)'");
    assert_eq!(working["postfix"], json!(["8", "3", "8", "3", "/", "-", "/"]));
    assert_eq!(working["steps"][5]["stack"], json!(["8", "1/3"]));
    assert_eq!(working["value"], "24");
    let done = run("point24 explain 1/0 --json");
    assert_eq!((done.status, &done.json()[0]["error"]), (Some(1), &json!("division_by_zero")));
}

#[test]
fn tables_are_read_as_spreadsheets_save_them() {
    let tables = [
        "\u{feff}Cards;ANSWER\r\n1,2,3,4;4*3*2*1\r\n;\r\n3 3 8 8;\r\n",
        "name\tanswer\tcards\rann\t'=4*3*2*1\tA 2 3 4\r\rbob\t\t3 3 8 8",
        "\"cards\", \"answer\",note\n\"[1, 2, 3, 4]\", \"4*3\n*2*1\",\"a \"\"b\"\"\"\n\"\",\"\",\n3 3 8 8\n",
        "牌|答案\n1 2 3 4|4*3*2*1\n牌|答案\n3 3 8 8|?\n",
    ];
    for table in tables {
        assert_eq!(grade(table), ["2 correct", "4 unreadable"], "{table}");
    }
    assert_eq!(grade("sep=;\nClass 3B\ncards;answer;target\n2 5;2*5;10\n"), ["4 correct"]);
}

#[test]
fn signs_are_read_in_the_encodings_that_spreadsheets_use() {
    let table = "cards,answer\r\n3 3 8 8,8÷(3-8÷3)\r\n1 2 3 4,4×(1+2+3)\r\n";
    let legacy = [WINDOWS_1252, GBK, BIG5, SHIFT_JIS].map(|code| code.encode(table).0.into_owned());
    let utf16 =
        |bom: &str| (bom.to_owned() + table).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in legacy.into_iter().chain(["\u{feff}", ""].map(utf16)) {
        assert_eq!(grade(&bytes), ["2 correct", "3 correct"], "{bytes:?}");
    }
}

#[test]
fn a_bad_row_of_a_table_costs_only_itself() {
    let table = "cards,answer\n1 2,\"1+2\n4 6,4*6\n4 6,\"4*6\"\n4,6,4*6\nfour,1\n4 6,\"4\n3 8,3*8";
    let wanted = ["2 bad_quotes", "3 correct", "4 correct", "5 too_many_cells", "6 bad_cards"];
    assert_eq!(grade(table), [&wanted[..], &["7 bad_quotes", "8 correct"]].concat());
}

#[test]
fn a_bad_row_of_json_costs_only_itself() {
    let rows = [
        "junk".to_owned(),
        json!({"Cards": "4 6", "ANSWER": "4*6"}).to_string(),
        json!({"cards": [4, 6]}).to_string(),
        json!({"cards": ["4", 6.0], "answer": null}).to_string(),
        json!({"cards": [4, 6], "answer": "(".repeat(60_000)}).to_string(),
        json!({"cards": [4, 6], "answer": " ".repeat(1 << 20)}).to_string(),
        json!({"cards": [4, 6], "answer": 24, "target": "many"}).to_string(),
    ];
    let wanted = "1 not_json, 2 correct, 3 missing_field, 4 unreadable, 5 unreadable, 6 too_long";
    assert_eq!(grade(rows.join("\n")).join(", "), format!("{wanted}, 7 bad_target"));
}

#[test]
fn a_file_that_has_no_rows_to_grade_names_the_cause() {
    let check = |file: &str| Home::new().run("point24 check --file -", file);
    check("").fails(1, "empty");
    check("1 2 3 4,4*3*2*1\n").fails(1, "header");
    check("cards,answer,Answer\n").fails(1, "two columns");
    check("[{\"cards\": [4, 6]}]").fails(1, "array");
    check("PK\x03\x04").fails(1, "save it as CSV");
}

#[test]
fn grading_ends_with_a_count_by_verdict() {
    let out =
        Home::new().run("point24 check --file -", "cards,answer\n4 6,4+6\n4 6,6-4\n4 6,4*6").out;
    assert!(
        out.ends_with("Correct      1  33.3%\nWrong value  2  66.7%\nTotal        3\n"),
        "{out}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16,
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_a_csv_writer_quotes_stays_in_its_cell(
        notes in prop::collection::vec("[a\"',;|\t\r\n 牌]{0,8}", 1..20),
        separator in prop::sample::select(b",;\t|".to_vec()),
    ) {
        let mut table = csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
        table.write_record(["note", "cards", "answer"])?;
        notes.iter().try_for_each(|note| table.write_record([note, "4,6", "4*6"]))?;
        let wanted: Vec<_> = (2..notes.len() + 2).map(|row| format!("{row} correct")).collect();
        prop_assert_eq!(grade(table.into_inner()?), wanted);
    }
}
