//! Finding the answer in what language models write.

use point24_core::{Puzzle, Rules};

use crate::puzzle;

/// Each response's answer gets `verdict`, which is `none` if it has no answer.
fn assert_all(puzzle: &Puzzle, verdict: &str, responses: &[&str]) {
    let name = |answer: &Option<String>| answer.as_ref().map_or("none", |a| puzzle.judge(a).name());
    let found = responses.iter().map(|response| (response, puzzle.extract(response)));
    let others: Vec<_> = found.filter(|(_, answer)| name(answer) != verdict).collect();
    assert!(others.is_empty(), "{others:#?}");
}

#[test]
fn the_answer_is_given_as_it_was_written() {
    let found = |cards, response| puzzle(cards, 24).extract(response).unwrap();
    assert_eq!(found("2 3 5 12", "Let me try 2+3.\n<answer>12/(3-5/2)</answer>"), "12/(3-5/2)");
    assert_eq!(found("2 4 6 8", "Final answer: **6*8/(4-2) = 24**"), "6*8/(4-2) = 24");
    assert_eq!(found("1 3 4 6", r"\boxed{6 \div (1 - \frac{3}{4})}"), "6 ÷ (1 - (3/4))");
    assert_eq!(found("2 3 5 9", "9+5=14, no. So 9-5=4 and 2*3=6; 4*6=24!"), "9-5=4, 2*3=6, 4*6=24");
}

#[test]
fn tags_and_reasoning_blocks_are_followed() {
    assert_all(
        &puzzle("2 3 5 9", 24),
        "correct",
        &[
            "<think>9+5+3+2=19 <answer>9+5</answer></think>\n<answer>\n(9-5)*2*3\n</answer>",
            "<ANSWER> (9 - 5) × 2 × 3 = 24 </ANSWER> Also 9+5+3+2 is 19.",
            "I put it in <answer></answer> tags: <answer>(9-5)*2*3</answer>, as in <answer>...</answer>",
            "<think>so…</think><answer>(9-5)*2*3",
            "<answer>The expression is $(9-5) \\times 2 \\times 3$, which is 24.</answer>",
            "<answer>\n9-5=4\n2*3=6\n4*6=24\n</answer>",
            "<answer>`(9-5)*2*3`</answer>",
            "<answer>(9-5)*2*3</answer><think>or <answer>9+5+3+2</answer></think> Done.",
            "<think>9+5</think>I reasoned in <think> tags. <answer>(9-5)*2*3<answer>",
            "<think>9+5</think><answer>(9-5)*2*3</answer> It stands in <answer> tags.</think>",
            "<answer>9+5+3+2</answer> <final_answer>(9-5)*2*3</final_answer>",
            "analysisTry 9+5+3+2.assistantfinal(9-5)*2*3",
            "<|channel|>analysis<|message|>9*3-5+2=24?<|end|><|channel|>final<|message|>(9-5)*2*3<|return|>",
            "<|begin_of_box|>(9-5)*2*3<|end_of_box|><|im_end|>",
            "{\"reasoning\": \"9+5+3+2=19\", \"answer\": \"(9-5)*2*3\"}",
        ],
    );
    assert_all(
        &puzzle("2 3 5 9", 24),
        "none",
        &[
            "<think>Maybe (9-5)*2*3 = 24, but wait, let me",
            "<think>(9-5)*2*3</think>Sorry.",
            "<think>maybe <answer>(9-5)*2*3</answer> no</think> I am not sure.",
            "maybe <answer>(9-5)*2*3</answer></think> I am not sure.",
            r"<THINK>maybe \boxed{(9-5)*2*3} or perhaps",
            "<think>a</think><think><reasoning>b</reasoning><answer>(9-5)*2*3</answer>",
            "<reasoning><answer>(9-5)*2*3</answer>",
            "<|channel|>analysis<|message|>(9-5)*2*3 = 24 works<|end|>",
            "analysisWe have (9-5)*2*3 = 24",
            "Thinking...\n(9-5)*2*3\n...done thinking.\nSorry.",
            "The numbers are 2, 3, 5 and 9 (with +, -, * and /).",
            "数字是2、3、5、9。",
            "",
        ],
    );
}

#[test]
fn latex_and_markdown_are_read() {
    assert_all(
        &puzzle("1 3 4 6", 24),
        "correct",
        &[
            r"\[ \boxed{\dfrac{6}{1 - \frac34} = 24} \]",
            r"$$\frac{6}{\left(1-\tfrac{3}{4}\right)} = \frac{6}{\frac{1}{4}} = 24$$",
            r"So \( 6 \div \bigl(1 - 3 \div 4\bigr) = \boxed{24} \).",
            "The expression is 6/(1-3/4).\n\n**Final Answer:** $\\boxed{24}$",
            r"\boxed{\text{6 / (1 - 3/4)}}",
            r"\\boxed{6 \\div (1 - \\frac{3}{4})}",
            r"\boxed{\mathbf{6}\,/\,(1-3/4)}. Other tries, like 1+3+4+6, fall short.",
            "\\begin{align*}\n6 \\div (1 - 3 \\div 4) &= 6 \\div 0.25 \\\\\n&= 24\n\\end{align*}",
            "### Solution\n- *6 / (1 - 3 / 4)* = 24 ✅",
            "```python\nresult = 6 / (1 - 3 / 4)\nprint(result)  # 24.0\n```",
            "| Try | Value |\n|---|---|\n| 1+3+4+6 | 14 |\n| **6/(1-3/4)** | 24 |",
            r"6 / (1 \- 3 / 4) \= 24",
            "<b>6 &divide; (1 &minus; 3/4)</b><br>",
            "**Answer:** **(**6**)** / (1 - 3/4)",
        ],
    );
}

#[test]
fn checks_and_remarks_after_the_answer_are_passed_over() {
    assert_all(
        &puzzle("2 3 5 9", 24),
        "correct",
        &[
            "(9-5)*2*3 = 24. Check: 9-5 = 4 and 2*3 = 6.",
            "Answer: (9-5)*2*3\n\nVerification:\n1. 9 - 5 = 4\n2. 4 * 2 = 8\n3. 8 * 3 = 24 ✓",
            "One way is (9 − 5) × 2 × 3 = 24 (it uses 2, 3, 5 and 9 once), since 4 × 6 = 24.",
            "The answer is (9-5)*2*3!",
            "Got it (that is, (9-5)*2*3 = 24). There is no way to do it without brackets.",
            "Steps:\n9 - 5 = 4 (left: 2 3 4)\n2 * 3 = 6 (left: 4 6)\n4 * 6 = 24 (left: 24)",
            "Step 1: 9-5=4\nStep 2: 2 x 3=6\nStep 3: 4 x 6=24",
            "1) 9-5=4\n2) 2*3=6\n3) 4*6=24",
            "9-5=<<9-5=4>>4, 2*3=<<2*3=6>>6, 4*6=<<4*6=24>>24\n#### 24",
            "(9-5)*2*3 works; 24 cannot be made by adding.",
            "I thought it impossible, but (9-5)(2*3) works.",
        ],
    );
}

#[test]
fn chinese_responses_are_read() {
    assert_all(
        &puzzle("2 3 5 9", 24),
        "correct",
        &[
            "用2、3、5、9计算：先试 9+5+3+2=19，不行。\n**答案：（9－5）×2×3＝24**。",
            "首先，9减去5等于4；然后2乘以3得到6；最后4乘以6得到24。",
            "所以最终的算式为 \\((9-5)\\times 2\\times 3\\)，验证：4×6=24。",
        ],
    );
}

#[test]
fn only_the_last_of_several_answers_counts() {
    assert_all(
        &puzzle("1 2 3 4", 24),
        "wrong_value",
        &[
            "<answer>1*2*3*4</answer> or <answer>1+2+3+4</answer>",
            "<answer>1*2*3*4 or 1+2+3+4</answer>",
            "<answer>1*2*3*4</answer> Wait, no. <answer>1+2+3+4",
            "<answer>1*2*3*4</answer> Actually, the final answer is 1+2+3+4.",
            r"<answer>1*2*3*4</answer> On second thought: \boxed{1+2+3+4}",
            r"<answer>1*2*3*4</answer> Oops, I mean \boxed{1+2+3+4}",
            r"\boxed{1*2*3*4} \boxed{1+2+3+4}",
            r"\boxed{1*2*3*4} Wait. The final answer is 1+2+3+4.",
            "1*2*3*4 = 24\n1+2+3+4 = 10",
            "Answer: 1*2*3*4. No, better: 1+2+3+4",
            "1*2*3*4 works. <answer>1+2+3+4</answer>",
        ],
    );
    assert_all(
        &puzzle("1 2 3 4", 24),
        "wrong_cards",
        &[
            "1*2*3*4 = 24, so more simply the answer is 2*3*4.",
            "1*2*3*4 <answer>24</answer>",
            "1*2*3*4 would do, or 4*3*2*1*1",
            "Answer:\n3*4=12\n12+12=24",
            "4*1 = 4 leads nowhere, and 3+2 = 5 neither. So: 4*3*2",
        ],
    );
}

#[test]
fn an_answer_that_the_writer_takes_back_is_none() {
    assert_all(
        &puzzle("1 2 3 4", 24),
        "none",
        &[
            "<answer>1*2*3*4</answer> Wait, no. <answer>",
            "<answer>1*2*3*4</answer> Hmm, that’s wrong. I am not sure.",
            r"\boxed{1*2*3*4} Scratch that.",
            r"\boxed{1*2*3*4} \boxed{\text{I don't know}}",
            "1*2*3*4 = 24, but that doesn't work.",
            "The answer is not 1*2*3*4.",
            "1*2*3*4 comes to mind. <answer> </answer>",
            r#"{"reasoning": "1*2*3*4 comes to mind, and"#,
            "Let me try 1*2*3*4 and then maybe",
            "1×2×3×4，不对。",
        ],
    );
    assert_all(
        &puzzle("1 2 3 4", 24),
        "correct",
        &[
            "<answer>1*2*3*4</answer> Wait, let me check: 1*2 = 2, 2*3 = 6 and 6*4 = 24. Yes.",
            "1*2*3*4 = 24. No brackets are needed. Adding them doesn't work.",
            "answer: 1*2*3*4\nreasoning: 1+2+3+4 is only 10",
            "Answer: 1*2*3*4\nNote that 1+2+3+4 fails.",
            "Let me try 1*2*3*4. That gives 24.",
        ],
    );
}

#[test]
fn a_response_in_json_has_its_answer_field_marked() {
    let puzzle = puzzle("2 3 5 12", 24);
    assert_all(
        &puzzle,
        "correct",
        &[
            r#"{"answer":"12/(3-5/2)","reasoning":"12*2+5-3 = 26 is too much"}"#,
            r#"{"Answer": "12\u00f7(3-5\/2)", "notes": "not <answer>12+5+3+2</answer>"}"#,
            "Here:\n```json\n{\"answer\": 24, \"expression\": \"12/(3-5/2)\", \"x\": \"12+5+3+2\"}\n```",
            r"{'final_answer': '12 \div (3 - \frac{5}{2})', 'answer': '12+5+3+2'}",
            r#"<answer>{"answer": ["5/2=2.5", "3-2.5=0.5", "12/0.5=24"], "x": "12+5+3+2"}</answer>"#,
        ],
    );
    assert_all(&puzzle, "wrong_value", &[r#"{"answer":"12+5+3+2","reasoning":"12/(3-5/2)"}"#]);
    assert_all(&puzzle, "none", &[r#"{"reasoning":"12/(3-5/2)","answer":null}"#]);
}

#[test]
fn to_deny_or_to_wonder_is_not_to_call_it_impossible() {
    assert_all(
        &puzzle("1 1 1 1", 24),
        "none",
        &[
            "It is not impossible.",
            "I don’t think it is impossible.",
            "It is not true that there is no solution.",
            "Is it impossible?",
            "Nothing is impossible!",
            "It is impossible to say.",
            "It looks impossible, but that is wrong.",
            "It might be impossible.",
            "It looks impossible. But there must be a solution.",
            "It is impossible. No, wait.",
            "I cannot find a way to make 24.",
            "这道题并非无解。",
        ],
    );
    assert_all(&puzzle("1 1 1 1", 24), "correct", &["I don't see a way, so it is impossible."]);
    assert_all(&puzzle("1 2 3 4", 24), "wrong_claim", &["1*2*3*4 = 24? Final answer: impossible"]);
}

#[test]
fn a_forbidden_sign_is_not_cut_away() {
    assert_all(
        &puzzle("1 2 3 4", 24),
        "unreadable",
        &[
            "<answer>2**3*(4-1)</answer>",
            "Answer: 1^(1*2*3*4)",
            r"\boxed{\sqrt{1*2*3*4}}",
            "So sqrt(1*2*3*4) it is",
            "Answer: 5! + 1*2*3*4",
            "Answer: ((1+2+3)*4",
            "<answer>I give up</answer>",
        ],
    );
}

#[test]
fn calling_it_impossible_is_an_answer() {
    assert_all(
        &puzzle("1 1 1 2", 24),
        "correct",
        &[
            "The most is (1+1+1)*2 = 6. It is not possible to obtain 24.",
            "<answer>No solution exists</answer>",
            "These numbers cannot form 24.",
            "Answer: None",
            r"\boxed{\text{No solution}}",
            "(1+1)*(1+2)=6，所以这道题无解。",
        ],
    );
}

#[test]
fn a_countdown_answer_may_be_short_and_may_be_in_steps() {
    let countdown = puzzle("75 14 8 4 3 1", 308).with_rules(Rules::Countdown);
    assert_all(
        &countdown,
        "correct",
        &[
            "75*4 = 300\n300 + 8 = 308",
            "Solution: 75*4+8. Here 75*4 = 300.",
            "75*4+8 = 300+8 = 308",
            "75*4=300+8=308",
        ],
    );
    assert_all(&countdown, "wrong_value", &["75*4+8 = 308, or 75*4+14 = 314"]);
}

#[test]
fn a_tag_or_a_box_is_not_cut_down_to_a_part_that_passes() {
    let hand = puzzle("1 2 3 4", 24);
    assert_all(
        &hand,
        "unreadable",
        &[
            "<answer>(1+2+3)*4!</answer>",
            "<answer>It is (1*2*3*4)!</answer>",
            r"\boxed{1 \times 2 \times 3 \times 4!}",
            "<answer>1*2*3*4 mod 5</answer>",
            r"\boxed{1*2*3*4 \pmod{5}}",
            r"\boxed{\sin(1*2*3*4)}",
            "<answer>1*2*3*4 squared</answer>",
            "<answer>1*2*3*4的平方</answer>",
            "<answer>x + 1*2*3*4</answer>",
            r"\boxed{1*2*3*4 \times \pi}",
            "<answer>not 1*2*3*4</answer>",
        ],
    );
    let minus = r"\boxed{- 1 \times 2 \times 3 \times 4}";
    assert_all(&hand, "wrong_value", &[minus, "<answer>1+2+3+4 or 1*2*3*4</answer>"]);
    assert_all(
        &hand,
        "correct",
        &["<answer>So 1*2*3*4 = 24!</answer>", "<answer>(1+2+3)*4 or 1*2*3*4</answer>"],
    );
    assert_all(&puzzle("1 2 3 4", -24), "correct", &[minus, "The answer is - (1+2+3)*4 = -24"]);
}

#[test]
fn a_remark_does_not_replace_the_stated_answer() {
    let hand = puzzle("1 2 3 4", 24);
    assert_all(
        &hand,
        "correct",
        &[
            "The answer is 4*(1+2+3) = 24. A common mistake is to write 4*1+2+3, which gives 9.",
            "答案是 4×(1+2+3)=24。注意不要漏掉括号，否则 4×1+2+3=9。",
            "Final answer: (1+3)*(2+4)\n\nSomething like 1+2+3+4 would only give 10.",
            "4*(1+2+3) = 24. A common wrong answer is 4*1+2+3.",
            "The answer is 1+2+3+4. Hmm, let me try again: 1*2*3*4 = 24.",
            "Answer: 1+2+3+4 = 24. Wait, that is 10. Note that 1*2*3*4 = 24.",
            "To find the answer:\n1+2+3+4 = 10\nAnother option is 1*2*3*4 = 24",
            "<answer>1*2*3*4</answer>\nThe <answer> above uses each number once.",
            "<answer>1*2*3*4</answer>\n\nUser: Use 5 6 7 8, as in <answer> (1 + 2) / 3 </answer>.",
        ],
    );
    let example = "The answer is 1+2+3+4. For example, another person might write 1*2*3*4.";
    assert_all(&hand, "wrong_value", &[example]);
}

#[test]
fn reasoning_is_known_by_the_words_of_its_tag() {
    let hand = puzzle("1 2 3 4", 24);
    assert_all(
        &hand,
        "none",
        &[
            r#"<think type="deep">1*2*3*4 = 24 and so"#,
            "<think>tagging each number: 1*2*3*4 = 24 hmm",
            "<think> tag each number: 1*2*3*4 = 24 hmm",
            "<think>It goes after </think>. 1*2*3*4 = 24 maybe, hmm",
            "<thinking_process>1*2*3*4</thinking_process> I do not know",
            "<reflection>maybe 1*2*3*4</reflection><output>I am not sure</output>",
            r#"<details type="reasoning" done="true">1*2*3*4 = 24</details>I am not sure."#,
            "<details><summary>Thought for 3 seconds</summary>1*2*3*4 = 24</details>",
            "&lt;think&gt;1*2*3*4 = 24&lt;/think&gt; I am not sure.",
        ],
    );
    assert_all(
        &hand,
        "correct",
        &[
            "<details><summary>Spoiler</summary>1*2*3*4 = 24</details>",
            "I work in <think> </think> tags. <answer>1*2*3*4</answer>",
            "<no_think>1*2*3*4",
        ],
    );
}

#[test]
fn a_marked_answer_can_be_given_up_for_a_claim_or_for_nothing() {
    let hand = puzzle("1 2 3 4", 24);
    assert_all(
        &hand,
        "wrong_claim",
        &[
            "<answer>1*2*3*4</answer> Wait, actually there is no solution.",
            "<answer>1*2*3*4</answer> Hmm, that isn't allowed. There is no solution.",
            r"\boxed{1*2*3*4} There is no solution.",
        ],
    );
    assert_all(&hand, "none", &["<answer>1*2*3*4</answer> That gives 25, so it is wrong."]);
    assert_all(
        &hand,
        "correct",
        &[
            "<answer>1*2*3*4</answer> That is my final answer, as we cannot reach 24 by adding.",
            "<answer>1*2*3*4</answer> It actually seemed impossible.",
        ],
    );
}

#[test]
fn a_claim_is_about_the_puzzle_and_not_about_the_writer_or_one_attempt() {
    let hand = puzzle("1 1 1 1", 24);
    assert_all(
        &hand,
        "correct",
        &[
            "经过穷举，这四个数不能组成24。",
            "凑不出24点",
            "24 is not achievable with these numbers.",
            "No expression using 1, 1, 1, 1 equals 24.",
            "There are no solutions, even if fractions are allowed.",
            "There is no way to get twenty-four.",
            "It is impossible to make 24 without factorials.",
            "I conclude that we cannot make 24.",
            "<answer>None</answer>",
        ],
    );
    assert_all(
        &hand,
        "none",
        &["I was unable to reach 24 with the time I had.", "I can't make 24.", "我凑不出24。"],
    );
    assert_all(&hand, "wrong_value", &["1+1+1+1=4，不能得到24"]);
}
