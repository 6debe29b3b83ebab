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
fn a_bot_answers_only_when_its_time_has_passed() {
    let home = Home::new();
    let start = || home.table("point24 --seed 7 --cards '3 3 8 8' --players ann,bot:search");
    let delay = start().act("wait 1000000")["events"][0]["elapsed_ms"].as_u64().unwrap();
    let mut table = start();
    assert_eq!(table.act(&format!("wait {}", delay - 1))["outcome"], Value::Null);
    assert_eq!(table.act("wait 1")["outcome"]["winners"], json!([1]));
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
fn an_encoding_is_named_or_is_guessed_with_a_warning() {
    let table = "cards,answer\r\n3 3 8 8,8÷(3-8÷3)\r\n1 2 3 4,4×(1+2+3)\r\n";
    for code in [WINDOWS_1252, GBK, BIG5, SHIFT_JIS] {
        let line = format!("point24 check --json --file - --encoding {}", code.name());
        let done = Home::new().run(&line, code.encode(table).0);
        assert!(done.json().iter().all(|row| row["verdict"] == "correct"), "{done:?}");
        assert!(!done.err.contains("--encoding"));
    }
    let utf16 =
        format!("\u{feff}{table}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(grade(utf16), ["2 correct", "3 correct"]);
    let class = GBK.encode("姓名,牌,答案\n王小明,1 2 3 4,4×（1+2+3）\n").0;
    let done = Home::new().run("point24 check --json --file -", class);
    assert_eq!(
        (&done.json()[0]["name"], done.err.matches("--encoding").count()),
        (&json!("王小明"), 1)
    );
}

/// What `solve` takes each row for: its cards and target, or the reason why it is refused.
fn hands(file: &str) -> Vec<String> {
    let rows = Home::new().run("point24 solve --json --file -", file).json();
    let read = |row: &Value| match row["error"]["reason"].as_str() {
        Some(reason) => format!("{} {reason}", row["row"]),
        None => format!("{} {}", row["cards"], row["target"]),
    };
    rows.iter().map(read).collect()
}

#[test]
fn the_numbering_of_a_list_is_no_card() {
    for line in [
        "1. 3 3 8 8",
        "2) 3 3 8 8",
        "(3)3,3,8,8",
        "4、3 3 8 8",
        "5：3、3、8、8",
        "3、3、8、8",
        "3. 3. 8. 8.",
        "(3, 3, 8, 8)",
    ] {
        assert_eq!(hands(line), ["[3,3,8,8] 24"], "{line}");
    }
}

#[test]
fn thousands_and_a_spreadsheets_error_values_are_refused_by_line() {
    let file = "1,000 2 3 4\n1.000 2 3 4\n#N/A,2,3,4\n#homework\n#REF!;2;3\n###,2,3\n### Week 2";
    assert_eq!(hands(file), [1, 2, 3, 5, 6].map(|row| format!("{row} bad_cards")));
}

#[test]
fn solve_takes_each_rows_target_and_repeats_its_id() {
    for file in [
        "Week 2\nNums;Target\n2,5;10,0\n",
        "{\"numbers\": [2, 5], \"target\": 10}",
        "cards\n2,5 = 10",
    ] {
        assert_eq!(hands(file), ["[2,5] 10"], "{file}");
    }
    let rows = "{\"id\": 7, \"cards\": [4, 6]}\n{\"id\": \"b\", \"cards\": []}";
    let replies = Home::new().run("point24 solve --json --file -", rows).json();
    assert_eq!([&replies[0]["id"], &replies[1]["id"]], [&json!(7), &json!("b")]);
}

#[test]
fn a_header_may_have_a_line_break_and_rows_count_as_in_the_spreadsheet() {
    let table = "\"Class\n3B\"\nname,cards,answer,\"Teacher\ncomment\"\nann,4 6,4*6,\"a\nb\"\nbob,4 6,4+6,\n";
    assert_eq!(grade(table), ["3 correct", "4 wrong_value"]);
}

#[test]
fn stray_quotes_that_fold_rows_into_a_cell_get_a_warning_with_the_row() {
    let table = "name,cards,answer\nann,4 6,\"4*6\nbob,4 6,4*6\ncy,4 6,4*6\ndee,4 6,4*6\"\neve,4 6,\"6-4=2,\n4*6\"";
    let err = Home::new().run("point24 check --file -", table).err;
    assert!(
        err.contains("row 2: one cell holds what look like 3 more rows") && !err.contains("row 3"),
        "{err}"
    );
}

#[test]
fn a_class_is_totalled_by_pupil_and_its_marked_sheet_holds_no_formula() {
    let home = Home::new();
    home.write(
        "a.csv",
        "Pupil;cards;answer;note\nann;4 6;=4*6;@x\nann;4 6;\n+bob;4 6;hello\nann;four;4\n",
    );
    let done = home.run("point24 check --file a.csv --csv b.csv", "");
    let totals = "\
Name  Correct  Wrong  No answer  Total  Score  Not graded
ann         1      0          1      2  50.0%           1
+bob        0      1          0      1   0.0%           0";
    assert!(
        done.out.contains(totals) && done.out.contains("Row 3, ann (4 6): No answer."),
        "{done:?}"
    );
    let marked = home.read("b.csv");
    let rows: Vec<_> = marked.split("\r\n").collect();
    assert_eq!(
        rows[0],
        "\u{feff}\"Pupil\";\"cards\";\"answer\";\"note\";\"Mark\";\"Verdict\";\"Reason\""
    );
    assert_eq!(rows[1], r#""ann";"4 6";"'=4*6";"'@x";"1";"Correct";"Correct.""#);
    assert!(
        rows[3].starts_with("\"'+bob\"") && rows[4].contains("\"four\";\"4\";\"\";\"\";"),
        "{marked}"
    );
    assert_eq!(grade(&marked), ["2 correct", "3 unreadable", "4 unreadable", "5 bad_cards"]);

    home.run("point24 check --file a.csv --csv b.csv", "").fails(1, "--force");
    assert_ne!(home.run("point24 check --file b.csv --csv b.csv --force", "").status, Some(0));
    assert_eq!(home.read("b.csv"), marked);
}

#[test]
fn responses_are_graded_on_their_final_answer() {
    let row = json!({"id": 3, "nums": [1, 2, 3, 4, 5, 6, 7], "target": 28, "answer": "28",
        "said": "Hmm, 1+2.\n<answer>1+2+3+4+5+6+7</answer>"});
    let done =
        Home::new().run("point24 check --json --extract --field Said --file -", row.to_string());
    let wanted = json!({"row": 1, "id": 3, "cards": row["nums"], "verdict": "correct", "extracted": "1+2+3+4+5+6+7"});
    assert_eq!(done.json(), [wanted]);
    let none = run("point24 check --json --extract --cards '4 6' Sorry").json().remove(0);
    assert_eq!((&none["reason"], none.get("extracted")), (&json!("empty"), Some(&Value::Null)));
}

#[test]
fn countdown_gives_the_nearest_value_when_there_is_no_solution() {
    let done = run("point24 solve 2 3 25 --target 200 --rules countdown --json");
    assert_eq!((done.status, &done.json()[0]["nearest"]), (Some(1), &json!(150)));
    run("point24 --rules countdown --target 500").fails(2, "--cards");
    run("point24 deal --rules countdown --school").fails(2, "tiles");
}

#[test]
fn what_is_dealt_can_be_solved_from_the_list_and_printed_with_its_key() {
    let home = Home::new();
    for options in ["--school", "--rules countdown"] {
        let deal = format!("point24 deal --count 3 --seed 7 {options}");
        let dealt = home.run(&format!("{deal} --json --html a.html --force"), "").json();
        let wanted: Vec<_> =
            dealt.iter().map(|hand| format!("{} {}", hand["cards"], hand["target"])).collect();
        assert_eq!((hands(&home.run(&deal, "").out), dealt.len()), (wanted, 3));
        let page = home.read("a.html");
        let (questions, key) = page.split_once("class=\"key\"").unwrap();
        assert_eq!([questions, key].map(|part| part.matches("</li>").count()), [3, 3]);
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
    check("cards,answer,Answer\n").fails(1, "\"answer\", \"Answer\"");
    check("[{\"cards\": [4, 6]}]").fails(1, "array");
    check("PK\x03\x04").fails(1, "cut short");
    check("PK\x05\x06").fails(1, "zip");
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

#[test]
fn a_marked_sheet_is_marked_again_in_the_same_columns() {
    let home = Home::new();
    home.write("a.csv", "cards,answer\n1 2 3 4,1*2*3*4\n");
    home.run("point24 check --file a.csv --csv b.csv", "");
    home.run("point24 check --file b.csv --csv c.csv", "");
    assert_eq!(home.read("b.csv"), home.read("c.csv"));
}
