//! Sheets as teachers and benchmarks keep them.

use point24_core::{
    Rules,
    sheet::{Entry, Options, Row, Sheet, SheetError, Summary, column_title},
};

use crate::puzzle;

/// A table written with `|` between its cells.
fn table(text: &str) -> Vec<Vec<String>> {
    text.lines().map(|line| line.split('|').map(String::from).collect()).collect()
}

fn entries(text: &str, options: Options) -> Result<Vec<Entry>, SheetError> {
    let rows = table(text);
    let (mut sheet, mut all) = (Sheet::of_table(&rows, options)?, Vec::new());
    for cells in &rows {
        if let Row::Entries(entries) = sheet.row(cells)? {
            all.extend(entries);
        }
    }
    Ok(all)
}

fn word(entry: &Entry) -> &'static str {
    entry.puzzle.as_ref().map_or_else(|it| it.reason(), |_| entry.mark.as_ref().unwrap().kind())
}

/// Each entry's pupil, and its verdict or the reason why it has none.
fn marks_with(text: &str, options: Options) -> String {
    let name = |entry: &Entry| entry.pupil.as_ref().map_or("-".into(), |it| it.name.clone());
    let entries = entries(text, options).unwrap_or_else(|error| panic!("{error}\n{text}"));
    entries.iter().map(|it| format!("{} {}", name(it), word(it))).collect::<Vec<_>>().join(", ")
}

fn marks(text: &str) -> String {
    marks_with(text, Options::default())
}

fn refusal(text: &str) -> SheetError {
    entries(text, Options::default()).unwrap_err()
}

fn two_hands() -> Options {
    Options::default().with_hands([(1, puzzle("1 2 3 4", 24)), (2, puzzle("3 3 8 8", 24))])
}

const CLASS: &str = "Ann correct, Ann wrong_cards, Bob wrong_value, Bob blank";
const PUPILS: &str = "Ann|1*2*3*4|3*8\nBob|1+2+3+4";

#[test]
fn a_pupil_to_a_row_is_read_under_any_usual_header() {
    for header in [
        "name|1 2 3 4|3 3 8 8",
        "Class 3B||\n\nPupil|1) 1 2 3 4 = 24|2) 3 3 8 8 = 24",
        "姓名|第1题 1、2、3、4|第二题：3、3、8、8",
        "Name (required)|Q1: 1,2,3,4|Q2 (3, 3, 8, 8)",
        "Who|A 2 3 4|3 3 8 8",
        "|1 2 3 4|3 3 8 8",
        "Your name|Make 24 with 1 2 3 4|用3、3、8、8算24",
        "Name|1|2\n|1 2 3 4|3 3 8 8",
        "题号|1|2\n牌|1 2 3 4|3 3 8 8",
        "|1 2 3 4|3 3 8 8\nName|Q1|Q2",
        "Name|1 2 3 4|3 3 8 8\nAnswer key|1*2*3*4|8/(3-8/3)",
    ] {
        assert_eq!(marks(&format!("{header}\n{PUPILS}\n---\nTotal|1|0")), CLASS, "{header}");
    }
}

#[test]
fn other_columns_beside_the_hands_are_left_alone() {
    let sheet = "No.|Class|Name|1 2 3 4|Comment|3 3 8 8|Score\n1|3B|Ann|1*2*3*4|try 8*3|3*8|1";
    assert_eq!(marks(sheet), "Ann correct, Ann wrong_cards");
    let mistyped = "Name|1 2 3 4|3 3 8 B\nAnn|1*2*3*4|3*8";
    assert_eq!(marks(mistyped), "Ann correct, Ann bad_cards");
}

#[test]
fn a_blank_answer_sheet_carries_each_target_and_the_rules() {
    let titles =
        [(1, puzzle("2 5", 10)), (2, puzzle("75 4 8 1", 308).with_rules(Rules::Countdown))]
            .map(|(number, puzzle)| column_title(number, &puzzle));
    let sheet = format!("Name|{}\nAnn|2*5|75*4+8", titles.join("|"));
    assert_eq!(marks(&sheet), "Ann correct, Ann correct");
    assert_eq!(marks("Name|2 5|3 4\nTarget|10|7\nAnn|2*5|3*4"), "Ann correct, Ann wrong_value");
}

#[test]
fn hands_may_be_given_by_their_numbers() {
    let long = "姓名|题号|答案\nAnn|1|1*2*3*4\nAnn|第2题|3*8\nBob|1.0|1+2+3+4\nBob|2|不会";
    for sheet in ["Name|1|2", "姓名|第1题|第2题", "Name|Question 1|Answer 2", "题号|1|2"]
        .map(|header| format!("{header}\n{PUPILS}"))
        .into_iter()
        .chain([long.into()])
    {
        assert_eq!(marks_with(&sheet, two_hands()), CLASS, "{sheet}");
        assert_eq!(refusal(&sheet), SheetError::NoHands, "{sheet}");
    }
    assert_eq!(
        marks_with("Name|2|3\nAnn|3*8|3*8", two_hands()),
        "Ann wrong_cards, Ann unknown_hand"
    );
}

#[test]
fn a_numbered_hand_need_be_written_only_once_unless_two_rows_disagree() {
    let sheet = "name|题号|牌|answer\nAnn|1|4 6|4*6\nBob|1||4+6\nCy|1|3 8|3*8\nDee|1||3*8";
    assert_eq!(marks(sheet), "Ann correct, Bob wrong_value, Cy correct, Dee unknown_hand");
}

#[test]
fn a_card_to_a_column_is_read() {
    for cards in [
        "card 1|card 2|card 3|card 4",
        "n1|n2|n3|n4",
        "牌1|牌2|牌3|牌4",
        "第一张|第二张|第三张|第四张",
        "a|b|c|d",
        "1|2|3|4",
        "Cards|||",
        "牌|牌|牌|牌",
    ] {
        let sheet = format!("name|{cards}|answer\nAnn|A|2.0|3|4|1*2*3*4\nBob|1|2|3||1*2*3*4");
        assert_eq!(marks(&sheet), "Ann correct, Bob bad_cards", "{cards}");
    }
    assert_eq!(marks("n1|n2|n3|n4|target|answer\n2|5|1||10|2*5*1"), "- correct");
}

#[test]
fn a_hand_to_a_row_and_a_pupil_to_a_column_is_read() {
    let sheet = "cards|Ann|Bob|Notes\n1 2 3 4|1*2*3*4|1+2+3+4|or 4*(1+2+3)\n3 3 8 8|3*8|";
    assert_eq!(marks(sheet), "Ann correct, Bob wrong_value, Ann wrong_cards, Bob blank");
}

#[test]
fn a_response_is_marked_and_the_key_beside_it_is_not() {
    for titles in [
        "answer|completion",
        "Answer|Response",
        "答案|学生答案",
        "Correct answer|Your answer",
        "Answer (key)|answer",
        "参考答案|答案",
    ] {
        assert_eq!(marks(&format!("cards|{titles}\n4 6|4*6|4+6")), "- wrong_value", "{titles}");
    }
    assert_eq!(marks("cards|answer|response|completion_tokens\n4 6|4*6||12"), "- blank");
    let key = Options::default().with_field(Some("ANSWER"));
    assert_eq!(marks_with("cards|answer|output\n4 6|4*6|4+6", key), "- correct");
}

#[test]
fn a_sheet_that_could_mean_two_things_names_the_columns() {
    for [first, second, cell] in [
        ["response", "output", "4+6"],
        ["算式", "答案", "24"],
        ["answer", "model_answer", "4+6"],
        ["output", "gpt_response", "4+6"],
        ["answer", "text", "<answer>4+6</answer>"],
        ["answer", "text", "I think 4+6"],
        ["answer", "choices", "4+6"],
        ["answer", "model_solution", "<answer>4+6</answer>"],
        ["answer", "solution", "<answer>4+6</answer>"],
        ["answer", "student solution", "4+6"],
        ["answer", "reasoning_output", "<answer>4+6</answer>"],
        ["answer", "generated_text", "I do not know"],
        ["answer", "generated_text", "<think>hmm, let me"],
        ["answer", "generatedText", ""],
        ["answer", "model_answer", "6-4"],
        ["answer", "llama", "I think 12-2-3-5"],
        ["answer", "metadata.completion", "4+6"],
        ["Ann's attempt", "Bob", "4+6"],
    ] {
        let SheetError::WhichAnswers(mut titles) =
            refusal(&format!("cards|{first}|{second}\n4 6|4*6|{cell}"))
        else {
            panic!("{first} and {second} were not told apart")
        };
        titles.retain(|title| title != first && title != second);
        assert_eq!(titles, [""; 0]);
    }
    let doubled = |titles: [&str; 2]| SheetError::Doubled(titles.map(String::from).into());
    assert_eq!(refusal("cards|nums|answer\n4 6|3 8|4*6"), doubled(["cards", "nums"]));
    assert_eq!(refusal("cards|target|Target|answer"), doubled(["target", "Target"]));
    assert_eq!(
        refusal("cards|solution\n4 6|4*6"),
        SheetError::NoAnswers(vec!["cards".into(), "solution".into()])
    );
    assert_eq!(refusal("Ann|1 2 3 4|1*2*3*4\nBob|3 3 8 8|3*8"), SheetError::NoHeader);
}

#[test]
fn a_record_that_lacks_its_response_does_not_have_its_key_marked() {
    let mut sheet = Sheet::of_records(Options::default());
    let mut mark = |record: &str| {
        let rows = table(record);
        word(&sheet.record(&rows[0], &rows[1]).unwrap())
    };
    assert_eq!(
        mark("question|response|metadata.numbers|metadata.target\nMake 10|2*5|[2,5]|10"),
        "correct"
    );
    assert_eq!(mark("nums|answer|completion\n[4,6]|4*6|4+6"), "wrong_value");
    assert_eq!(mark("nums|answer\n[4,6]|4*6"), "missing_field");
}

#[test]
fn targets_and_rules_are_read_as_spreadsheets_save_them() {
    let mark = |target: &str, rules: &str| {
        marks(&format!("cards|target|rules|answer\n4 6 1|{target}|{rules}|4*6"))
    };
    for target in ["24", "", "24.0", "24,00", "2.4E+01", "2,40e1", "２４"] {
        assert_eq!(mark(target, "Countdown"), "- correct", "{target}");
    }
    for target in ["24.5", "24.000", "2.45E+01", "1.23E+03", "#N/A", "e1", "1e99"] {
        assert_eq!(mark(target, ""), "- bad_target", "{target}");
    }
    assert_eq!([mark("24", ""), mark("24", "any")], ["- wrong_cards", "- bad_rules"]);
}

#[test]
fn an_answer_that_a_spreadsheet_destroyed_counts_against_nobody() {
    assert_eq!(marks("name|24 1|4 6\nAnn|2026-01-24|#NAME?"), "Ann lost_answer, Ann lost_answer");
    let mark = |cards: &str, answer: &str| marks(&format!("cards|answer\n{cards}|{answer}"));
    for date in [
        "8月3日",
        "03-Aug",
        "Aug 3",
        "8/3/2024",
        "2024/8/3",
        "08/03/24",
        "2024-08-03 00:00:00",
        "8:03",
    ] {
        assert_eq!(mark("1 2 3 4", date), "- lost_answer", "{date}");
    }
    assert_eq!(mark("8 3 2", "8/3/2"), "- wrong_value");
    assert_eq!(mark("1 2 3 4", "8/3/2"), "- wrong_cards");
    assert_eq!(mark("2024 8 3", "2024/8/3"), "- wrong_value");
}

#[test]
fn the_summary_has_each_pupil_and_the_hardest_hands() {
    let sheet = "name|4 6|3 8|2 12|1 B\nAnn|4*6|3*8|2+12|1*1\nBob|4*6|3+8||\nann|4*6|3*8|2-12|\nname|8 3\nBob|8*3";
    let mut summary = Summary::default();
    entries(sheet, Options::default()).unwrap().iter().for_each(|entry| summary.add(entry));
    let scores: Vec<_> = (summary.pupils())
        .map(|(pupil, it)| (pupil.unwrap().name.as_str(), it.correct, it.marked(), it.unmarked))
        .collect();
    assert_eq!(scores, [("Ann", 2, 3, 1), ("Bob", 2, 4, 1), ("ann", 2, 3, 1)]);
    let hardest: Vec<_> =
        summary.hardest().iter().map(|it| (it.number, it.score.share())).collect();
    assert_eq!(hardest, [(Some(3), Some(0.0)), (Some(2), Some(0.75))]);
    assert_eq!(summary.kinds(), [("correct", 6), ("wrong_value", 3), ("blank", 1)]);
}

#[test]
fn pupils_columns_beside_an_answer_are_named() {
    for header in ["题目|答案|张三|李四", "cards|answer|Ann|Bob"] {
        let titles = header.split('|').skip(1).map(String::from).collect();
        let sheet = format!("{header}\n1 2 3 4|1*2*3*4|1+2+3+4|1+2*3*4");
        assert_eq!(refusal(&sheet), SheetError::WhichAnswers(titles));
    }
}

#[test]
fn figures_codes_keys_and_remarks_are_no_rivals() {
    for (title, cell) in [
        ("output_tokens", "120"),
        ("attempts", "2"),
        ("pred", "1e+5"),
        ("response_id", "a1"),
        ("second attempt", ""),
        ("created", "2024-08-03T10:00:00+08:00"),
        ("phone", "+44 20-7946-0000"),
        ("run", "cd-1-2-3"),
        ("solution", "6*4"),
        ("teacher's notes", "or 6*4"),
    ] {
        let header = format!("cards|Answer (type it)|{title}");
        let sheet = format!("{header}\n4 6|4*6|{cell}\n{header}\n4 6|4+6|{cell}");
        assert_eq!(marks(&sheet), "- correct, - wrong_value", "{title}");
    }
}

#[test]
fn a_response_that_shows_an_earlier_answer_to_be_a_key_stops_the_marking() {
    let rows = table("nums|answer\n[4,6]|4*6\nnums|answer|completion\n[4,6]|4*6|4+6");
    let mut sheet = Sheet::of_records(Options::default());
    sheet.record(&rows[0], &rows[1]).unwrap();
    let titles = vec!["answer".into(), "completion".into()];
    assert_eq!(sheet.record(&rows[2], &rows[3]), Err(SheetError::WhichAnswers(titles)));
}

#[test]
fn no_pupil_is_lost_for_their_name_or_their_signs() {
    let sheet = "cards|Mortimer|Predrag|Cy|Di|Eve|Level|Total\n1 2 3 4|1*2*3*4|1+2+3+4|24|4-3-2-1|不会|easy|24";
    let wanted = "Mortimer correct, Predrag wrong_value, Cy wrong_cards, Di wrong_value, Eve blank";
    assert_eq!(marks(sheet), wanted);
}

#[test]
fn the_key_and_the_totals_are_no_pupils_where_a_row_has_one_answer() {
    let sheet = "name|题号|cards|answer\nKey|1|4 6|4*6\nAnn|1.00E+00||4+6\nTotal|1|4 6|0";
    assert_eq!(marks(sheet), "Ann wrong_value");
}
