//! Words with which a writer takes an answer back, or calls a puzzle impossible.
//!
//! Every text here is in lower case.

use alloc::string::ToString;

/// Words that may stand between an attempt and its rejection: "wait, that is wrong".
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "wait", "hmm", "oops", "oh", "actually", "but", "however", "sorry", "that's", "that", "this",
    "it's", "it", "which", "is", "was", "also", "still", "final", "answer",
    "gives", "makes", "equals", "so", "但是", "但", "等等", "这个",
    "這個", "这样", "這樣", "这", "這", "是", "也",
];
#[rustfmt::skip]
const REJECTIONS: &[&str] = &[
    "no wait", "no that", "not right", "not correct", "not valid", "isn't right", "isn't correct",
    "not allowed", "isn't allowed",
    "isn't valid", "doesn't work", "does not work", "didn't work", "won't work", "fails",
    "wrong because", "scratch that", "ignore that", "disregard that", "never mind", "i was wrong",
    "i take that back", "i take it back", "i retract", "i made a mistake", "i give up",
    "i can't solve", "i cannot solve",
    "i don't know", "不对", "不對", "不行", "不正确", "不正確", "错了", "錯了", "错的", "錯的",
    "我不知道", "我放弃", "我放棄", "❌", "✗", "✘",
];
/// Words that reject an attempt only as a clause of their own, and not in "no brackets".
const SHORT_REJECTIONS: &[&str] = &["no", "nope", "wrong", "incorrect", "invalid", "错误", "錯誤"];
#[rustfmt::skip]
const SECOND_THOUGHTS: &[&str] = &[
    "wait", "actually", "oops", "sorry", "correction", "instead", "mistake", "second thought",
    "i mean", "final answer", "correct answer", "等等", "更正", "不对", "不對", "最终答案", "最終答案",
];
/// Words with which a writer leaves an answer and goes on to look for a better one.
#[rustfmt::skip]
const REVISIONS: &[&str] = &[
    "wait", "hmm", "actually", "oops", "sorry", "my mistake", "made a mistake", "second thought",
    "i mean", "correction", "corrected", "the correct", "is wrong", "'s wrong", "is incorrect",
    "doesn't work", "does not work", "doesn't equal", "does not equal", "that's not", "that is not",
    "that isn't", "let me try", "let's try", "again", "redo", "better", "i prefer", "should be",
    "instead,", "instead:", "等等", "更正", "不对", "不對", "错了", "錯了", "不等于", "不等於", "重新",
    "再试", "再試", "试试", "試試", "应该是", "應該是", "改为", "改為", "改成", "正确的", "正確的",
];

/// Words that call a puzzle impossible.
#[rustfmt::skip]
const IMPOSSIBLE: &[&str] = &[
    "impossible", "not possible", "isn't possible", "no solution", "no valid", "no possible",
    "no such", "unsolvable", "not solvable", "cannot be solved", "can't be solved", "not be solved",
    "can't be done", "cannot be done",
    "answer: none", "没有答案", "沒有答案", "无解", "無解", "算不出", "没有解", "沒有解",
];
/// Words that call a puzzle impossible if their sentence names the target.
#[rustfmt::skip]
const CANNOT: &[&str] = &[
    "cannot", "can't", "can not", "unable", "no way", "there is no ", "there's no ", "there are no ",
    "no combination", "no expression", "no arrangement", "no sequence", "not achievable",
    "not reachable", "not attainable", "not obtainable", "unachievable", "unreachable",
    "unattainable", "无法", "無法", "不可能", "不存在", "不能组成", "不能組成", "不能得",
    "不能算出",
    "不能凑", "不能湊", "凑不", "湊不", "得不到", "得不出",
];
/// Words with which "cannot" is about the writer and not the puzzle, as in "cannot find".
const OF_THE_WRITER: &[&str] =
    &["find", "think of", "tell", "determine", "figure", "was unable", "were unable", "找", "想"];
/// Words that may stand between "I" and a failure that is the writer's own: "I was unable".
#[rustfmt::skip]
const AUXILIARIES: &[&str] = &[
    "am", "was", "have", "been", "can", "could", "just", "still", "really", "simply", "see", "find",
    "found",
];
/// Words that make a claim conditional, unless the condition is one of the `BANNED` operations.
const CONDITIONS: &[&str] = &["without", "unless", "除非", "不用"];
#[rustfmt::skip]
const BANNED: &[&str] = &[
    "factorial", "exponent", "power", "root", "concatenat", "reus", "repeat", "阶乘", "階乘", "乘方",
];
/// Words that turn a claim into a guess.
#[rustfmt::skip]
const HEDGES: &[&str] = &[
    "whether", "other", "maybe", "perhaps", "might", "may be", "seemed", "seemingly",
    "looked impossible",
    "could be", "not sure", "so far", " yet", "at first", "如果", "其他", "是否",
    "some say", "for me", "possible to say", "possible to tell",
    "possible to know", "possible to determine",
    "是不是", "也许", "也許", "或许", "或許", "可能是", "可能无", "可能無", "吗", "嗎", "?",
];
/// Words that deny a claim which follows them in their clause.
#[rustfmt::skip]
const NEGATIONS: &[&str] = &[
    "not ", "n't ", "never ", "doubt", "hardly ", "far from ", "wrong to ", "false that ", "不是",
    "nothing is ", "no means ", "in no way ",
    "并非", "並非", "并不", "並不", "未必", "不一定", "不会", "不會", "不可能",
];
#[rustfmt::skip]
const SOLVABLE: &[&str] = &[
    "it is possible", "it's possible", "is solvable", "it can be done", "must be a solution",
    "there is a solution", "must be a way", "有解的", "一定有解", "应该有解", "應該有解",
];
#[rustfmt::skip]
const CLAUSE_BREAKS: &[&str] = &[
    ",", ";", ":", "(", " - ", "—", " so ", " and ", " but ", " as ", " because ", " since ",
    " thus ", " hence ", " therefore ",
];
const CONCLUSIONS: &[&str] =
    &["answer", "therefore", "thus", "conclu", "so it", "so there", "答案", "所以", "因此"];

pub(super) fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// Whether the words that follow an attempt begin by rejecting it.
pub(super) fn rejects(mut words: &str) -> bool {
    loop {
        words = words.trim_start_matches(|c: char| !c.is_alphanumeric() && !"❌✗✘".contains(c));
        let ends_its_clause = |word: &&str| {
            let rest = words.strip_prefix(word).map(|rest| rest.trim_start_matches(' '));
            rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        };
        if REJECTIONS.iter().any(|phrase| words.starts_with(phrase))
            || SHORT_REJECTIONS.iter().any(ends_its_clause)
        {
            return true;
        }
        let after = |filler: &&str| {
            let rest = words.strip_prefix(filler)?;
            (!rest.starts_with(|c: char| c.is_ascii_alphabetic())).then_some(rest)
        };
        let Some(rest) = FILLERS.iter().find_map(after) else { return false };
        // A value may be named on the way: "that gives 25, so it is wrong".
        words = rest.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    }
}

/// Whether the writer has changed their mind about what came before.
pub(super) fn has_second_thoughts(words: &str) -> bool {
    has_any(words, SECOND_THOUGHTS) || rejects(words)
}

/// Whether the words between two attempts put the second in place of the first.
pub(super) fn revises(words: &str) -> bool {
    has_any(words, REVISIONS)
}

/// The sentence that calls the puzzle impossible, unless a later one says that it is not.
pub(super) fn claim_of_impossible(words: &str, target: i64) -> Option<&str> {
    let (digits, mut start) = (target.to_string(), words.len());
    let in_words: &[&str] =
        if target == 24 { &["twenty-four", "twenty four", "二十四"] } else { &[] };
    for sentence in words.split_inclusive(['.', '。', '\n', '?', '!']).rev() {
        let later = &words[start..];
        start -= sentence.len();
        let is_about_the_target = (has_any(sentence, &[&digits, "target"])
            || has_any(sentence, in_words))
            && !has_any(sentence, OF_THE_WRITER);
        let first = |words: &[&str]| words.iter().filter_map(|word| sentence.find(word)).min();
        // In "1+2+3+4=10, cannot make 24" it is only the attempt that cannot.
        let cannot = || first(CANNOT).filter(|at| words[..start + at].trim() != ",");
        let claim = first(IMPOSSIBLE).or_else(|| is_about_the_target.then(cannot).flatten());
        match claim {
            None if has_any(sentence, SOLVABLE) && !is_hedged(sentence) => return None,
            Some(at) if has_any(last_clause(&sentence[..at]), NEGATIONS) => return None,
            Some(at) if !is_hedged(sentence) && !ends_with_the_writer(&sentence[..at]) => {
                let is_taken_back = rejects(later)
                    || sentence
                        .split_once("but ")
                        .is_some_and(|(_, it)| has_any(it, SOLVABLE) || rejects(it));
                return (!is_taken_back).then_some(sentence);
            }
            _ => {}
        }
    }
    None
}

fn is_hedged(sentence: &str) -> bool {
    has_any(sentence, HEDGES)
        || sentence.match_indices("if ").any(|(at, _)| !sentence[..at].ends_with("even "))
        || has_any(sentence, CONDITIONS) && !has_any(sentence, BANNED)
}

/// Whether "I" is the subject of what follows. Who says "I cannot" says nothing of the puzzle.
fn ends_with_the_writer(before: &str) -> bool {
    let subject = before.split_whitespace().rfind(|word| !AUXILIARIES.contains(word));
    matches!(subject, Some("i" | "i'm" | "i've"))
        || before.trim_end_matches(['还', '還', '是', '也', '实', '實', '在']).ends_with('我')
}

/// Whether a sentence calls the puzzle impossible and says no more.
pub(super) fn is_bare(sentence: &str) -> bool {
    let is_short = sentence.split_whitespace().count() <= 4 && sentence.chars().count() <= 24;
    is_short && has_any(sentence, IMPOSSIBLE)
}

/// Whether a sentence that calls the puzzle impossible is the writer's conclusion, and not a remark
/// such as "24 cannot be made by adding".
pub(super) fn is_a_conclusion(sentence: &str) -> bool {
    is_bare(sentence) || has_any(sentence, IMPOSSIBLE) && has_any(sentence, CONCLUSIONS)
}

fn last_clause(text: &str) -> &str {
    let after = |mark: &&str| text.rfind(mark).map(|at| at + mark.len());
    &text[CLAUSE_BREAKS.iter().filter_map(after).max().unwrap_or(0)..]
}
