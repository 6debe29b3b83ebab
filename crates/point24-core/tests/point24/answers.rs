use point24_core::{EvaluateError, Expression, Fault, Hand, HandError, Numbers, Verdict, judge};
use serde_json::json;

use crate::{hand, puzzle};

fn verdict(cards: &str, answer: &str) -> serde_json::Value {
    serde_json::to_value(judge(&hand(cards), 24, answer)).unwrap()
}

fn postfix(text: &str) -> String {
    let expression: Expression = text.parse().unwrap();
    expression.postfix().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn answers_are_read_as_people_write_them() {
    let answers = [
        "4*(1+2+3)",
        "((4))*(3)*2*1",
        "4 x (1+2+3) = 24",
        "1X2x3×4",
        "４×（１＋２＋３）＝２４",
        "4.*(1.+2.+3.)",
        "(1.+2.+3.)*4.",
        "[1+3]·{2+4}",
        "【1+3】(2+4)",
        "4(1+2+3)",
        "(1+2+3)4",
        "Answer: 4*3*2÷A",
        "答案：4*3*2/a。",
        "24 = 1*2*3*4",
        "ANSWER : 24=1*2*3*4=24.0",
        "1*2*3*4 = -49/2",
        "1*2*3*4 =",
        "-4*(-1−2–3)",
        "-4*-3*2*1",
        "\u{feff} 04*3*2*1\r\n",
    ];
    for answer in answers {
        assert_eq!(judge(&hand("1 2 3 4"), 24, answer), Verdict::Correct, "{answer}");
    }
    assert_eq!(judge(&hand("1 11 12 13"), 24, "(k-J)xQxA"), Verdict::Correct);
    assert_eq!(judge(&hand("10 10 4 4"), 24, "(TxT-4)/4"), Verdict::Correct);
}

#[test]
fn an_unreadable_answer_names_its_fault_and_column() {
    let cases = [
        ("", Fault::Empty, 1),
        ("Answer:", Fault::Empty, 8),
        ("4*(1+2", Fault::Unclosed, 3),
        ("1+2)*4", Fault::Unopened, 4),
        ("2**3+4*1", Fault::MissingNumber, 3),
        ("1+2+3+", Fault::MissingNumber, 7),
        ("4*()", Fault::MissingNumber, 4),
        ("--4", Fault::MissingNumber, 2),
        ("1 2 3 4", Fault::MissingOperator, 3),
        ("1、2、3、4", Fault::MissingOperator, 3),
        ("４×AK", Fault::MissingOperator, 4),
        ("16*1.5", Fault::Decimal, 4),
        ("2^3", Fault::Unknown("^".into()), 2),
        ("There is none", Fault::Unknown("There".into()), 1),
        ("4*6 = 12*2", Fault::Equation, 5),
    ];
    for (text, fault, column) in cases {
        let error = text.parse::<Expression>().unwrap_err();
        assert_eq!((error.fault(), error.column()), (&fault, column), "{text}");
    }
}

#[test]
fn the_first_verdict_that_applies_is_given() {
    let unclosed = json!({"verdict": "unreadable", "column": 1, "reason": "unclosed_bracket"});
    assert_eq!(verdict("1 2 3 4", "(1+2"), unclosed);
    assert_eq!(verdict("1 2 3 4", "4/(3-3)")["verdict"], "wrong_cards");
    assert_eq!(verdict("4 5 5 6", "4*6/(5-5)"), json!({"verdict": "division_by_zero"}));
    assert_eq!(verdict("1 2 7 7", "7*7/2*1"), json!({"verdict": "wrong_value", "value": "49/2"}));
    assert_eq!(verdict("1 2 7 7", "1+2+7+7=24")["value"], "17");
    assert_eq!(verdict("3 3 8 8", "8/(3-8/3)"), json!({"verdict": "correct"}));
}

#[test]
fn wrong_cards_are_named_and_repeats_count() {
    let wrong =
        |missing, extra| json!({"verdict": "wrong_cards", "missing": missing, "extra": extra});
    assert_eq!(verdict("1 1 4 6", "4*6*1"), wrong(json!([1]), json!([])));
    assert_eq!(verdict("1 2 3 4", "12*(4-2)"), wrong(json!([1, 3]), json!([12])));
    assert_eq!(verdict("1 2 3 4", "4*3*2*1*1"), wrong(json!([]), json!([1])));
    let huge = "9".repeat(60);
    assert_eq!(verdict("1 2", &format!("{huge}+1")), wrong(json!([2]), json!([huge])));
}

#[test]
fn impossible_is_judged() {
    for claim in [
        "impossible",
        "Answer: No solution.",
        "无解",
        "無解",
        "算不出来。",
        "不可能",
        "没有答案",
        "Can’t be done!",
    ] {
        assert_eq!(judge(&hand("1 1 1 1"), 24, claim), Verdict::Correct);
        assert_eq!(judge(&hand("3 3 8 8"), 24, claim), Verdict::WrongClaim);
    }
}

#[test]
fn postfix_follows_precedence_and_then_left_to_right() {
    assert_eq!(postfix("8/(3-8/3)"), "8 3 8 3 / - /");
    assert_eq!(postfix("1-2-3*4/5"), "1 2 - 3 4 * 5 / -");
    assert_eq!(postfix("-2*3+4"), "2 neg 3 * 4 +");
    assert_eq!(postfix("8/2(1+3)"), "8 2 / 1 3 + *");
}

#[test]
fn steps_show_the_stack_and_stop_at_an_error() {
    let expression: Expression = "5+1/(2-2)".parse().unwrap();
    let steps: Vec<_> = expression.steps().collect();
    let before = steps[4].as_ref().unwrap();
    assert_eq!(before.stack, [5.into(), 1.into(), 0.into()]);
    assert_eq!(steps[5..], [Err(EvaluateError::DivisionByZero)]);
}

#[test]
fn a_value_past_128_bits_is_an_error() {
    for text in ["9".repeat(39), "1000000*".repeat(7) + "1"] {
        assert_eq!(text.parse::<Expression>().unwrap().evaluate(), Err(EvaluateError::TooLarge));
    }
}

#[test]
fn brackets_nest_200_deep_and_no_deeper() {
    let nested = |depth| format!("{}1{}", "1-(".repeat(depth), "-1)".repeat(depth));
    let deepest: Expression = nested(200).parse().unwrap();
    assert_eq!(deepest.to_string(), nested(200));
    assert_eq!(nested(201).parse::<Expression>().unwrap_err().fault(), &Fault::TooDeep);
}

#[test]
fn a_very_long_answer_is_read_evaluated_and_written() {
    let text = "1+".repeat(30_000) + "1";
    let sum: Expression = text.parse().unwrap();
    assert_eq!((sum.evaluate(), sum.to_string()), (Ok(30_001.into()), text));
}

#[test]
fn hands_are_read_as_lists_and_refused_by_name() {
    for text in ["1 10 12 13", "[1, 10, 12, 13]", "a;t;Q;k", "１、10、12、13", "1.0 10. '12' 13"]
    {
        assert_eq!(hand(text).numbers(), [1, 10, 12, 13], "{text}");
    }
    let refusal = |text: &str| text.parse::<Hand>().unwrap_err();
    assert_eq!(refusal("3388"), HandError::TooFew);
    assert_eq!(refusal("1 2 3 4 5 6 7"), HandError::TooMany);
    for number in ["1000001", "99999999999999999999"] {
        assert_eq!(refusal(&format!("1 {number}")), HandError::TooLarge { number: number.into() });
    }
    for word in ["-3", "1.5", "AK", "."] {
        assert_eq!(refusal(&format!("1 {word}")), HandError::NotANumber { word: word.into() });
    }
    assert!(serde_json::from_str::<Hand>("[1]").is_err());
}

#[test]
fn a_comma_or_a_dot_between_thousands_is_refused() {
    for text in ["1,000 2 3 4", "1.000 2 3 4", "1,000,2,3", "2,500, 3, 4", "2.500;3"] {
        assert!(matches!(text.parse::<Hand>(), Err(HandError::Grouped { .. })), "{text}");
    }
    assert_eq!(hand("25,100,3").numbers(), [25, 100, 3]);
}

#[test]
fn sixteen_numbers_are_judged_exactly_or_not_at_all() {
    let sixteen = |number: &str, sign: &str| [number; 16].join(sign);
    assert_eq!(puzzle(&sixteen("9", " "), 144).judge(&sixteen("9", "+")), Verdict::Correct);
    assert_eq!(puzzle(&sixteen("999", " "), 1).judge(&sixteen("999", "*")), Verdict::TooLarge);
    assert_eq!(puzzle(&sixteen("9", " "), 1).judge("impossible"), Verdict::Undecided);
    assert_eq!(Numbers::new([1; 17]), Err(HandError::TooManyToJudge));
}
