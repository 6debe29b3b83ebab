//! Answers that show their working, and the working that is shown back.

use point24_core::{Expression, Fault, Puzzle, Verdict};

use crate::puzzle;

fn assert_all(verdict: &str, cases: &[(&str, &str)]) {
    let judged = cases.iter().map(|(cards, answer)| (answer, puzzle(cards, 24).judge(answer)));
    let others: Vec<_> = judged.filter(|(_, got)| got.name() != verdict).collect();
    assert!(others.is_empty(), "{others:#?}");
}

#[test]
fn chains_of_equalities_are_read() {
    assert_all(
        "correct",
        &[
            ("2 3 5 9", "(9-5)×2×3=4×6=24"),
            ("2 3 5 9", "24 = 4×6 = (9-5)×(2×3)"),
            ("2 3 5 9", "(9-5)×2×3\n=4×2×3\n=8×3\n=24"),
            ("2 3 5 9", "解：(9-5)×2×3＝4×6＝24。"),
            ("2 3 5 9", "9-5=4×2=8×3=24"),
            ("1 1 3 8", "3*8=24*1=24*1=24"),
            ("4 8 12", "8÷4=2×12=24"),
            ("4 4 4 8", "8/4=2\n(2+4)*4=24"),
            ("1 1 3 8", "3*8*1*1=24*1*1=24"),
            ("2 4 6 8", "8*6=48、2=24*1=24,8*6/(4-2)"),
            ("3 3 8 8", "8/(3-8/3) = 8/(1/3) = 24"),
            ("3 3 8 8", "8÷(3-8÷3) = 8÷1/3 = 24"),
            ("1 5 5 5", "(5-1/5)*5 = 4.8*5 = 24"),
        ],
    );
}

#[test]
fn steps_are_read_however_they_are_set_apart() {
    for between in
        ["\n", "\r\n", ",", ", ", "，", ";", "。", ". ", " ", "、", "，然后", " then ", " → "]
    {
        assert_all("correct", &[("2 3 5 9", &["9-5=4", "2*3=6", "4*6=24"].join(between))]);
    }
    assert_all(
        "correct",
        &[
            ("2 3 5 9", "1. 9-5=4\n2. 2*3=6\n3. 4*6=24"),
            ("2 3 5 9", "(1) 9-5=4 (2) 2*3=6 (3) 4*6=24"),
            ("2 3 5 9", "①9-5=4 ②2×3=6 ③4×6=24"),
            ("2 3 5 9", "9-5\n2*3\n4*6"),
            ("2 3 5 9", "9-5=4, 4×2×3=8×3=24"),
            ("2 3 5 9", "9-5=4, 2*3=6, 4*6=24, (9-5)*2*3=24"),
            ("2 3 5 9", "9+5=14, 14+2=16, 9-5=4, 2*3=6, 4*6=24"),
        ],
    );
}

#[test]
fn a_result_may_equal_a_card_or_be_a_fraction_a_decimal_or_negative() {
    assert_all(
        "correct",
        &[
            ("1 2 3 4", "1+3=4, 2+4=6, 4*6=24"),
            ("6 6 6 6", "6+6=12, 6+6=12, 12+12=24"),
            ("3 3 8 8", "8÷3=8/3, 3-8/3=1/3, 8÷1/3=24"),
            ("3 3 8 8", "8/3=2.67, 3-2.67=0.33, 8/0.33=24"),
            ("1 5 5 5", "1/5=0.2, 5-0.2=4.8, 4.8*5=24"),
            ("1 5 5 5", "1/5=1/5, 5-1/5=24/5, 5*24/5=24"),
            ("1 5 7 9", "5-9=-4\n1-7=-6\n-4*(-6)=24"),
            ("1 9 6 18", "1-9=-8, -8/6=-4/3, -18*(-4/3)=24"),
            ("1 2 3 6", "2/6=1/3, (6+2)*1*3=24"),
        ],
    );
}

#[test]
fn a_value_serves_once_and_only_the_last_answer_counts() {
    assert_all(
        "wrong_cards",
        &[
            ("2 3 5 9", "9+3=12, 12+12=24"),
            ("2 3 7 9", "9+3=12, 9+3=12, 12+12=24"),
            ("2 3 5 9", "9-5=4, 4*6=24"),
            ("1 3 8 9", "9-1=8, 3*8=24"),
        ],
    );
    assert_all("wrong_value", &[("1 2 3 4", "1*2*3*4=24\n1+2+3+4=10")]);
    assert_all("correct", &[("1 2 3 4", "1+2+3+4=10\n1*2*3*4=24")]);
    assert_all(
        "unreadable",
        &[("1 2 3 4", "1,2,3,4"), ("1 2 5 12", "12/0.5*1"), ("1 2 3 4", "==")],
    );
}

#[test]
fn the_first_false_step_is_named() {
    for (cards, working, wrong) in [
        ("1 2 3 4", "1+3=5, 2+4=7, 5*7=24", "1+3=5 4"),
        ("1 2 3 4", "1+3=4, 2+4=7, 4*7=24", "2+4=7 6"),
        ("1 2 3 4", "1+3=4, 2+4=6, 4*6=25", "4*6=25 24"),
        ("1 2 3 4", "1+2=3, 3+3=6, 6+4=24", "6+4=24 10"),
        ("1 2 3 4", "1+3=5, 2+4=6, 4*6=24", "1+3=5 4"),
        ("1 2 3 4", "5=1+3\n6=2+4\n24=5*6", "1+3=5 4"),
        ("2 3 5 9", "(9-5)×2×3=5×6=24", "(9-5)*2*3=30 24"),
        ("1 2 3 4", "1+2+3+4=4*6=24", "1+2+3+4=24 10"),
        ("2 3 5 9", "9+5=4, 2*3=6, 4*6=24", "9+5=4 14"),
        ("2 3 5 9", "9-5=7×2=14×3=24", "9-5=7 4"),
        ("2 3 5 9", "9-5=4×2=8×3=25", "8*3=25 24"),
        ("2 3 5 9", "(9-5)*2=4*2=7, 7*3=24", "(9-5)*2=7 8"),
        ("2 3 5 9", "9-5=4, 4×2×3=7×3=24", "4*2*3=21 24"),
        ("2 3 5 9", "9减5得6，2乘3得6，6乘6得24", "9-5=6 4"),
        ("1 5 7 9", "5-9=4, 1-7=6, 4*6=24", "5-9=4 -4"),
        ("3 3 8 8", "8/3=2.5, 3-2.5=0.5, 8/0.5=24", "8/3=5/2 8/3"),
        ("3 3 8 8", "8/3=2.7, 3-2.7=0.4, 8/0.4=24", "3-8/3=2/5 1/3"),
        ("3 3 8 8", "8/3=2, 3-2=1, 8/1=24", "8/3=2 8/3"),
    ] {
        let Verdict::WrongStep { step, .. } = puzzle(cards, 24).judge(working) else {
            panic!("{working} has no wrong step")
        };
        assert_eq!(format!("{step} {}", step.value), wrong, "{working}");
    }
    assert_all("wrong_cards", &[("1 2 3 4", "1+3=5, 5*5=24")]);
    assert_all("division_by_zero", &[("4 5 5 6", "5-5=0, 4*6=24, 24/0=24")]);
}

#[test]
fn rounding_and_a_false_try_that_was_given_up_are_no_wrong_step() {
    assert_all(
        "correct",
        &[
            ("3 3 8 8", "8/3=2.66, 3-2.66=0.34, 8/0.34=24"),
            (
                "3 3 8 8",
                "8/3=2.6666666666666665, 3-2.6666666666666665=0.3333333333333335, 8/0.3333333333333335=24",
            ),
            ("3 3 8 8", "3-8/3=3-2.67=0.33, 8/0.33=24"),
            ("1 2 3 4", "1+3=5, 1+3=4, 2+4=6, 4*6=24"),
            ("2 2 3 3", "2*2=4, 2+2=5, 3+3=6, 4*6=24"),
            ("1 2 3 4", "3*4=13, 1*2*3*4=24"),
            ("1 4 7 1", "1-7=-6*4=-24*(-1)=24"),
        ],
    );
}

#[test]
fn a_list_of_the_cards_and_a_word_for_giving_up_are_no_answers() {
    assert_all("unreadable", &[("1 2 3 4", "1、2、3、4")]);
    for text in ["不会", "不会做", "不知道。", "I don't know", "?"] {
        assert!(puzzle("1 1 1 1", 24).mark(text).is_blank(), "{text}");
    }
}

#[test]
fn words_and_a_pinyin_keyboards_slash_are_read() {
    assert_all(
        "correct",
        &[
            ("1 2 3 4", "4*3*2、1"),
            ("1 2 6 8", "8*6=48、2=24*1"),
            ("1 2 9 12", "9加2加12加1"),
            ("1 2 9 12", "(9+2+12)加上1等于24"),
            ("1 2 9 12", "答案是九加二加十二加一等於二十四"),
            ("2 4 6 8", "4减2得2，6乘以8得48，48除以2得24"),
            ("2 4 6 8", "6 times 8 divided by (4 minus 2) equals 24"),
        ],
    );
}

#[test]
fn the_false_claim_of_a_lone_expression_is_noted_and_changes_no_verdict() {
    let claimed = |text| puzzle("1 2 3 4", 24).read(text).unwrap().claimed.map(|c| c.to_string());
    for (text, claim) in [("1*2*3*4=25", "25"), ("25=1*2*3*4", "25")] {
        assert_eq!(claimed(text).as_deref(), Some(claim));
        assert_eq!(puzzle("1 2 3 4", 24).judge(text), Verdict::Correct);
    }
    for text in ["1*2*3*4", "1*2*3*4=24.0", "1+2=3+3=6*4=24", "1/3+2+4=6.33"] {
        assert_eq!(claimed(text), None, "{text}");
    }
}

#[test]
fn a_working_has_a_limit_and_one_that_can_be_traced_in_many_ways_ends() {
    let ones = puzzle(&"1 ".repeat(16), 24);
    assert_eq!(ones.judge(&("1*1*1=1\n".repeat(49) + "1+7")).name(), "wrong_cards");
    let error = ones.read(&"1*1=1\n".repeat(Puzzle::MAX_STEPS / 2 + 1)).unwrap_err();
    assert_eq!(error.fault(), &Fault::TooManySteps);
}

#[test]
fn the_working_goes_as_at_school() {
    for working in [
        "1+2+3*4 = 1+2+12 = 15",
        "(1+2)*3+4*5 = 3*3+20 = 9+20 = 29",
        "(1+2)*(3+4) = 3*7 = 21",
        "9-(5-2-1) = 9-2 = 7",
        "8/(3-8/3) = 8/(1/3) = 24",
        "-(1+2)*4 = -3*4 = -12",
        "7*7/2*1 = 49/2",
        "4/(3-2-1) = 4/0",
        "24",
    ] {
        let expression: Expression = working.split('=').next().unwrap().parse().unwrap();
        let lines: Vec<_> = expression.working().map(|line| line.to_string()).collect();
        assert_eq!(lines.join(" = "), working);
    }
}

#[test]
fn words_between_the_steps_and_a_flourish_at_the_end_are_passed_over() {
    assert_all(
        "correct",
        &[
            ("2 3 5 9", "9-5=4，2×3=6，所以4×6=24"),
            ("2 3 5 9", "先算9-5=4，再算2×3=6，最后4×6=24"),
            ("2 3 5 9", "先用9减5得4，接着把2乘3得6，最后算4乘6得24。"),
            ("2 3 5 9", "第一步：9-5=4，第二步：2×3=6，第三步：4×6=24"),
            ("2 3 5 9", "Step 1: 9-5=4, step 2: 2*3=6, step 3: 4*6=24"),
            ("2 3 5 9", "9-5=4, 2*3=6, so 4*6=24"),
            ("2 3 5 9", "First 9-5=4 and 2*3=6, and finally 4*6=24!"),
            ("2 3 5 9", "9-5=4 ✓ 2*3=6 ✓ 4*6=24 ✓"),
            ("2 3 5 9", "(9-5)*2*3=24！"),
            ("2 3 5 9", "(9-5)*2*3=24 √"),
        ],
    );
    assert_all("unreadable", &[("1 2 3 4", "1*2*3*4!"), ("1 2 3 4", "24=(1+2+3)*4!")]);
}

#[test]
fn a_colon_divides_unless_it_ends_a_label() {
    assert_all(
        "correct",
        &[("4 4 10 10", "(10×10-4):4=24"), ("4 4 10 10", "10×10=100, 100-4=96, 96 : 4=24")],
    );
    assert_all("unreadable", &[("1 2 3 4", "1: 2*3*4")]);
}
