//! What a column holds, by its title.
//!
//! Titles are compared in lower case and without spaces or punctuation, so that `Student name`,
//! `student_name` and `studentName` are one title.

use alloc::string::String;

use common::text::narrow;

use crate::read::han_number;

/// The longest cell that is compared as a title.
const LONGEST: usize = 200;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Cards,
    /// One card of the hand.
    Card,
    /// The hand's cards, its number, or a prompt.
    Question,
    HandNumber,
    Target,
    Rules,
    /// What a model or a pupil gave. An `Answer` beside it is the key.
    Response,
    Answer,
    /// A title that has the word "response", or its like, among others.
    MaybeResponse,
    /// A title that has the word "answer", or its like, among others.
    MaybeAnswer,
    /// A title such as `text`, which may be a response or a prompt. It is never marked.
    Text,
    /// A `solution`, which is the key unless a model wrote it. It is never marked.
    Solution,
    Name,
    PartOfName,
    PupilNumber,
    Class,
    Id,
    /// A key, a prompt or a remark: it may hold arithmetic, but is never marked.
    Unmarked,
    /// The mark or the reason that an earlier marking added for another column.
    OldMark,
    Untitled,
    Other,
}

/// Whole titles for each role. Among several columns of one role, the earliest title here is used.
#[rustfmt::skip]
const TITLES: &[(Role, &[&str])] = &[
    (Role::Cards, &["cards", "牌", "手牌", "nums", "numbers", "数字", "數字", "牌面"]),
    (Role::Card, &["card"]),
    (Role::Question, &["题目", "題目", "hand", "puzzle", "question", "problem", "task", "题", "題"]),
    (Role::HandNumber, &[
        "题号", "題號", "题序", "題序", "q", "qno", "handno", "handnumber", "questionno",
        "questionnumber", "problemno", "problemnumber",
    ]),
    (Role::Target, &["target", "goal", "targetnumber", "目标", "目標", "目标数", "目標數"]),
    (Role::Rules, &["rules", "规则", "規則"]),
    (Role::Response, &[
        "response", "completion", "output", "responses", "completions", "outputs", "prediction",
        "generation", "modelresponse", "modeloutput", "studentanswer", "studentsanswer",
        "pupilanswer", "pupilsanswer", "学生答案", "學生答案", "作答", "回答",
    ]),
    (Role::Answer, &["answer", "答案", "算式"]),
    (Role::Text, &["text", "texts", "content", "message", "choices", "candidates", "samples"]),
    (Role::Solution, &["solution", "solutions"]),
    (Role::Unmarked, &["key", "metadata", "hint", "example"]),
    (Role::Name, &[
        "name", "姓名", "名字", "pupil", "student", "学生", "學生", "player", "model", "names",
        "fullname", "yourname", "pupilname", "studentname", "modelname", "学生姓名", "學生姓名",
    ]),
    (Role::PartOfName, &["firstname", "givenname", "forename", "lastname", "familyname", "surname"]),
    (Role::PupilNumber, &[
        "studentid", "pupilid", "studentno", "studentnumber", "学号", "學號", "座号", "座號",
    ]),
    (Role::Class, &["class", "班级", "班級"]),
    (Role::Id, &["id"]),
];

/// Words within a title for each role. A title gets the first role that has one of its words.
#[rustfmt::skip]
const PARTS: &[(Role, &[&str])] = &[
    (Role::Name, &["姓名"]),
    (Role::Unmarked, KEYS),
    (Role::Unmarked, &[
        "prompt", "instruction", "system", "input", "query", "template", "extracted", "time",
        "timestamp", "date", "token", "提取", "擷取", "时间", "時間", "日期",
    ]),
    (Role::MaybeResponse, &[
        "response", "resp", "completion", "output", "pred", "predict", "predicted", "prediction",
        "generated", "generation", "reply", "replies", "messages", "assistant",
    ]),
    // These come later, since `reasoning_output` may be a response.
    (Role::Unmarked, &[
        "reason", "reasoning", "explanation", "note", "comment", "remark", "feedback", "working",
        "说明", "說明", "备注", "備註", "评语", "評語",
    ]),
    (Role::MaybeAnswer, &["answer", "solution", "expression", "equation", "attempt", "答", "算式"]),
];

/// Words that make a column the key.
#[rustfmt::skip]
const KEYS: &[&str] = &[
    "answer key", "answerkey", "solution key", "correct", "correctanswer", "expected", "reference",
    "truth", "groundtruth", "gold answer", "gold solution", "sample solution", "worked solution",
    "参考", "參考", "标准", "標準", "正确", "正確",
];

/// Last words that make a column a fact about the answers, as in `response_id`.
const FACTS: [&str; 7] = ["id", "type", "format", "config", "length", "count", "score"];

/// What stands in place of a name in a row that is no pupil's.
#[rustfmt::skip]
const NOT_PUPILS: &[&str] = &[
    "key", "answerkey", "answer", "answers", "solution", "solutions", "correctanswer", "答案",
    "参考答案", "參考答案", "标准答案", "標準答案", "正确答案", "正確答案", "total", "totals",
    "average", "mean", "合计", "合計", "总计", "總計", "平均", "正确率", "正確率",
];

/// How the titles begin that `point24 check --csv` adds where a row has several answers.
const OLD_MARKS: [&str; 5] = ["Mark: ", "Reason: ", "得分：", "说明：", "說明："];

/// The prefix of a field that stands within a record's `metadata`.
const METADATA: &str = "metadata.";

/// A column's role, and its rank among the columns of that role. The lowest rank counts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Title {
    pub(super) role: Role,
    pub(super) rank: usize,
}

impl Title {
    pub(super) fn of(text: &str) -> Self {
        match text.split_at_checked(METADATA.len()) {
            Some((prefix, inner)) if prefix.eq_ignore_ascii_case(METADATA) => {
                let Self { role, rank } = Self::of_own(inner);
                let role = match role {
                    Role::Cards | Role::Target | Role::Rules => role,
                    Role::Response => Role::Text,
                    _ => Role::Unmarked,
                };
                Self { role, rank: rank + 100 }
            }
            _ => Self::of_own(text),
        }
    }

    fn of_own(text: &str) -> Self {
        // `Name (required)` is a name, but `Answer (key)` is no answer.
        let (words, main) = (words(text), folded(text.split(['(', '（']).next().unwrap_or(text)));
        let has_part = |parts: &[&str]| parts.iter().any(|part| has_word(&words, part));
        let by_part = || PARTS.iter().find(|(_, parts)| has_part(parts)).map(|&(role, _)| role);
        let listed = TITLES.iter().find_map(|&(role, titles)| {
            Some(Self { role, rank: titles.iter().position(|title| *title == main)? })
        });
        let role = match listed {
            Some(Self { role: Role::Answer, .. }) if has_part(KEYS) => Role::Unmarked,
            // A line that starts with `# ` is a comment.
            _ if text.starts_with("# ") => Role::Other,
            _ if OLD_MARKS.iter().any(|mark| text.starts_with(mark)) => Role::OldMark,
            Some(title) => return title,
            None if text.trim().is_empty() => Role::Untitled,
            None if is_a_numbered_card(&main) => Role::Card,
            None if words.rsplit(' ').next().is_some_and(|last| FACTS.contains(&last)) => {
                Role::Unmarked
            }
            None => by_part().unwrap_or(Role::Other),
        };
        Self { role, rank: 99 }
    }
}

/// A title in the form in which it is compared.
pub(super) fn folded(title: &str) -> String {
    let title = if title.len() > LONGEST { "" } else { title };
    title.chars().map(narrow).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A title's words in lower case, with a space before each, as `model answer` for `modelAnswer`.
fn words(title: &str) -> String {
    let (mut words, mut last) = (String::new(), ' ');
    for character in title.chars().map(narrow).take_while(|_| title.len() <= LONGEST) {
        if character.is_alphabetic() {
            if !last.is_alphabetic() || last.is_lowercase() && character.is_uppercase() {
                words.push(' ');
            }
            words.extend(character.to_lowercase());
        }
        last = character;
    }
    words
}

/// Whether `word` or its plural stands whole among `words`, so that Mortimer is no "time". Chinese
/// has no spaces, so a Chinese word may stand anywhere.
fn has_word(words: &str, word: &str) -> bool {
    words.match_indices(word).any(|(at, _)| {
        let after = &words[at + word.len()..];
        let after = after.strip_prefix('s').unwrap_or(after);
        !word.is_ascii()
            || !words[..at].ends_with(char::is_lowercase) && !after.starts_with(char::is_lowercase)
    })
}

/// Whether a row with this in place of a name is the teacher's key or a row of totals.
pub(super) fn is_no_pupil(name: &str) -> bool {
    NOT_PUPILS.contains(&folded(name).as_str())
}

/// `card1`, `n2`, `牌3`, `第四张` and their like.
fn is_a_numbered_card(title: &str) -> bool {
    const BEFORE: [&str; 11] =
        ["card", "number", "num", "nums", "n", "c", "牌", "数字", "數字", "数", "數"];
    const AFTER: [&str; 6] = ["张", "張", "张牌", "張牌", "个数", "個數"];
    let is_a_number = |text: &str| text.parse::<u8>().is_ok() || han_number(text.chars()).is_some();
    let ordinal = title.strip_prefix('第').unwrap_or_default();
    BEFORE.iter().filter_map(|word| title.strip_prefix(word)).any(is_a_number)
        || AFTER.iter().filter_map(|word| ordinal.strip_suffix(word)).any(is_a_number)
}
