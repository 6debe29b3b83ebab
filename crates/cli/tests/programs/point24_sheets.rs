//! A teacher's round with `point24`, from the worksheet to the marks, and a benchmark's files.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use crate::support::{Done, Home};

/// Each line's name, with its verdict or the reason why it has none.
fn marks(done: &Done) -> String {
    let mark = |line: &Value| {
        let word = line.get("verdict").unwrap_or(&line["error"]["reason"]);
        format!("{} {}", line["name"].as_str().unwrap_or("-"), word.as_str().unwrap())
    };
    done.json().iter().map(mark).collect::<Vec<_>>().join(", ")
}

fn cells(csv: &str) -> Vec<Vec<String>> {
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(csv.as_bytes());
    reader.deserialize().map(Result::unwrap).collect()
}

/// A workbook of named worksheets, each given as the XML within its `worksheet` element.
fn workbook(worksheets: &[(&str, String)]) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        zip.start_file(name, stored).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let (mut sheets, mut links) = (String::new(), String::new());
    for (n, (name, xml)) in (1..).zip(worksheets) {
        sheets += &format!(r#"<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>"#);
        links += &format!(
            r#"<Relationship Id="r{n}" Type="{TYPES}/worksheet" Target="worksheets/{n}.xml"/>"#
        );
        add(&format!("xl/worksheets/{n}.xml"), format!("<worksheet>{xml}</worksheet>"));
    }
    let root =
        format!(r#"<Relationship Id="r" Type="{TYPES}/officeDocument" Target="xl/workbook.xml"/>"#);
    add("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    add("xl/_rels/workbook.xml.rels", format!("<Relationships>{links}</Relationships>"));
    add(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{sheets}</sheets></workbook>"#),
    );
    zip.finish().unwrap().into_inner()
}

/// The XML of a table with commas between its cells. Every formula is worth 24.
fn worksheet(table: &str) -> String {
    let cell = |text: &str| match (text.strip_prefix('='), text.parse::<f64>()) {
        (Some(formula), _) => format!("<c><f>{formula}</f><v>24</v></c>"),
        (_, Ok(_)) => format!("<c><v>{text}</v></c>"),
        _ => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    let row = |line: &str| format!("<row>{}</row>", line.split(',').map(cell).collect::<String>());
    format!("<sheetData>{}</sheetData>", table.lines().map(row).collect::<String>())
}

#[test]
fn the_blank_answer_sheet_is_filled_in_and_marked_with_no_flags() {
    for options in ["--school", "--rules countdown", "--numbers 3 --target 30-60"] {
        let home = Home::new();
        let dealt = home
            .run(&format!("point24 deal --count 2 --seed 7 --json --sheet a.csv {options}"), "");
        let [first, second] =
            [0, 1].map(|at| dealt.json()[at]["working"].as_str().unwrap().to_owned());
        home.write("a.csv", format!("{}Ann,{first},{second}\nBob,,{second}\n", home.read("a.csv")));
        let done = home.run("point24 check --file a.csv --json", "");
        assert_eq!(marks(&done), "Ann correct, Ann correct, Bob unreadable, Bob correct");
        assert_eq!(done.json()[3]["hand"], 2);
        assert_eq!(
            marks(&home.run("point24 check --file - --json", &dealt.out)),
            "- correct, - correct"
        );
    }
    Home::new().run("point24 deal --sheet a.xlsx", "").fails(2, ".csv");
}

#[test]
fn hands_by_their_numbers_come_from_the_list_that_deal_prints() {
    let home = Home::new();
    let list = home.run("point24 deal --count 2 --seed 7 --rules countdown", "").out;
    let answer = list.rsplit("# ").next().unwrap();
    home.write("hands.txt", &list);
    home.write("a.csv", format!("姓名,题号,答案\n小明,2,{answer}"));
    home.run("point24 check --file a.csv", "").fails(1, "--hands");
    assert_eq!(
        marks(&home.run("point24 check --file a.csv --hands hands.txt --json", "")),
        "小明 correct"
    );
}

#[test]
fn the_marked_sheet_keeps_every_row_and_column_and_the_summary_names_the_hardest_hand() {
    let home = Home::new();
    let sheet = "Class 3B\nName,4 6,24 1,Seat\nAnn,=4*6,24/1,7\nBob,4+6,24*1,8,late\nCy,\"4*6,24*1,9\nDee,6-4,1*24,10\n";
    home.write("a.csv", sheet);
    let done = home.run("point24 check --file a.csv --csv b.csv", "");
    let totals = "\
Name  Correct  Wrong  No answer  Total   Score  Not graded
Ann         2      0          0      2  100.0%           0
Bob         0      0          0      0       -           2
Dee         1      1          0      2   50.0%           0

Hardest hands  Correct  Wrong  No answer  Total  Score
1) 4 6 = 24          1      1          0      2  50.0%
";
    assert!(done.out.contains(totals) && done.err.contains("row 5: a quote"), "{done:?}");
    let rows = cells(&home.read("b.csv"));
    assert_eq!(rows[0], ["Class 3B"]);
    assert_eq!(rows[1][3..8], ["Seat", "Correct", "Total", "Mark: 4 6", "Mark: 24 1"]);
    assert_eq!(rows[2][..8], ["Ann", "'=4*6", "'24/1", "7", "2", "2", "1", "1"]);
    assert_eq!([&rows[3][3], &rows[3][4], &rows[3][10]], ["8", "", "late"]);
    assert_eq!(rows[4][..5], ["Cy", "\"4*6", "24*1", "9", ""]);
    assert_eq!(rows[5][8], "6-4 = 2, not 24.");

    home.run("point24 check --file b.csv --csv c.csv", "");
    let again = cells(&home.read("c.csv"));
    assert_eq!([0, 1, 2, 3, 5].map(|row| &again[row]), [0, 1, 2, 3, 5].map(|row| &rows[row]));
}

#[test]
fn a_benchmarks_key_is_not_graded_and_the_column_is_named_once() {
    let chat = json!([{"role": "user", "content": "?"}, {"role": "assistant", "content": "4+6"}]);
    let rows = [
        json!({"nums": [4, 6], "answer": "4*6", "completion": "<answer>4+6</answer>"}),
        json!({"answer": "2*5", "completion": "2*5", "metadata": {"numbers": [2, 5], "target": 10}}),
        json!({"nums": [4, 6], "answer": "4*6", "completion": chat}),
        json!({"nums": [4, 6], "answer": "4*6", "completion": null}),
        json!({"nums": [4, 6], "answer": "4*6", "completion": ["4+6", "4*6"]}),
        json!({"nums": [4, 6], "answer": "4*6"}),
    ];
    let check = |rows: &[Value]| {
        let lines: String = rows.iter().map(|row| format!("{row}\n")).collect();
        Home::new().run("point24 check --json --extract --file -", lines)
    };
    let done = check(&rows);
    let wanted = "- wrong_value, - correct, - wrong_value, - unreadable, - several_responses, - missing_field";
    assert_eq!(marks(&done), wanted);
    assert_eq!(done.err.matches("Grading the column \"completion\"").count(), 1, "{done:?}");
    check(&[json!({"nums": [4, 6], "response": "4*6", "output": "4+6"})])
        .fails(1, "\"response\", \"output\"");
}

#[test]
fn a_workbook_is_read_with_its_formulas_its_merged_names_and_its_list_of_hands() {
    let home = Home::new();
    let class = worksheet("Week 2\nName,Question number,Answer\nAnn,1,=4*6\n,2,2+5\nBob,2,2*5")
        + r#"<mergeCells><mergeCell ref="A3:A4"/></mergeCells>"#;
    let hands = worksheet("Hand number,Cards,Target\n1,4 6,=B9\n2,2 5,1.0E+01");
    let mut worksheets =
        vec![("Notes", worksheet("Hello")), ("Hands", hands), ("3B", class.clone())];
    home.write("a.xlsx", workbook(&worksheets));
    let wanted = "Ann correct, Ann wrong_value, Bob correct";
    assert_eq!(marks(&home.run("point24 check --json --file a.xlsx", "")), wanted);

    worksheets.push(("3C", class));
    home.write("a.xlsx", workbook(&worksheets));
    home.run("point24 check --file a.xlsx", "").fails(1, "\"3B\", \"3C\"");
    assert_eq!(marks(&home.run("point24 check --json --file a.xlsx --worksheet 3c", "")), wanted);
}

#[test]
fn a_workbook_that_is_too_large_or_damaged_is_refused() {
    let home = Home::new();
    let far_cell =
        r#"<sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    let bytes = workbook(&[("Far", far_cell.into())]);
    home.write("a.xlsx", &bytes);
    home.run("point24 check --file a.xlsx", "").fails(1, "2,000,000 cells");
    home.write("a.xlsx", &bytes[..bytes.len() / 2]);
    home.run("point24 check --file a.xlsx", "").fails(1, "a.xlsx");
}

#[test]
fn a_deal_says_when_it_has_to_repeat_and_refuses_what_it_cannot_make() {
    let run = |options: &str| Home::new().run(&format!("point24 deal --json {options}"), "");
    // Two of 1, 2 and 3 make -2 as 1-3, and -1 as 1-2 or 2-3.
    let done = run("--numbers 2 --max-card 3 --target -2--1 --count 4");
    assert!(done.json().len() == 4 && done.err.contains("only 3 different"), "{done:?}");
    run("--count 1000001").fails(2, "1,000,000");
    run("--numbers 7").fails(2, "2 to 6");
    run("--target 9-1").fails(2, "lowest");
    run("--max-card 2").fails(2, "no hand");
}

#[test]
fn the_reason_for_an_unreadable_answer_is_in_the_users_language() {
    let reply =
        Home::new().run("point24 check --lang zh --json --cards 1、2、3、4 '(1+2'", "").json();
    assert_eq!(reply[0]["reason"], "unclosed_bracket");
    assert_eq!(reply[0]["message"], "左括号没有配对（第 1 个字符）。");
}
