//! The last answer in running text.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::ops::Range;

use super::runs::runs;
use crate::{
    puzzle::Puzzle,
    read::{
        Fault,
        plain::plain,
        working::{self, Working},
    },
};

/// Words that bring an answer in, and words that bring in a check of one.
const LABELS: [&str; 16] = [
    "answer",
    "solution",
    "final expression",
    "final equation",
    "expression is",
    "equation is",
    "答案",
    "答:",
    "最终",
    "最終",
    "算式是",
    "算式为",
    "算式為",
    "表达式是",
    "表达式为",
    "表達式為",
];
const CHECKS: [&str; 7] = ["verif", "check", "confirm", "验证", "驗證", "检验", "檢驗"];

/// Words that call a puzzle impossible; words that do so in a sentence with the target; and words
/// that take either back.
const IMPOSSIBLE: [&str; 16] = [
    "impossible",
    "not possible",
    "isn't possible",
    "no solution",
    "no valid",
    "no possible",
    "no such",
    "unsolvable",
    "not solvable",
    "not be solved",
    "answer: none",
    "无解",
    "無解",
    "算不出",
    "没有解",
    "沒有解",
];
const CANNOT: [&str; 10] = [
    "cannot",
    "can't",
    "unable",
    "no way",
    "there is no ",
    "no combination",
    "无法",
    "無法",
    "不可能",
    "不存在",
];
const HEDGES: [&str; 8] = ["without", "unless", "if ", "other", "如果", "除非", "不用", "其他"];

/// How many characters a label may stand before its answer.
const LABEL_REACH: usize = 100;
/// How many sums may follow the answer, as checks of it.
const CHECKS_AFTER: usize = 40;

/// Whether the text has some arithmetic that it calls the answer.
pub(super) fn gives_an_answer(text: &str) -> bool {
    let prose = Prose::new(text);
    (0..prose.runs.len()).any(|run| prose.is_labelled(run))
}

pub(super) fn last_answer(text: &str, puzzle: &Puzzle) -> Option<String> {
    let prose = Prose::new(text);
    let attempt = prose.last_attempt(puzzle);
    let after = prose
        .words(attempt.as_ref().map_or(0, |(run, _)| prose.runs[*run].end)..prose.written.len());
    let is_firm = attempt.as_ref().is_some_and(|(run, answer)| {
        prose.is_labelled(*run) && !has_any(&after, &["answer", "答案"])
            || puzzle.judge(answer).is_correct()
    });
    let target = puzzle.target().to_string();
    let gives_up = |sentence: &str| {
        (has_any(sentence, &IMPOSSIBLE)
            || has_any(sentence, &CANNOT) && has_any(sentence, &[&target, "target"]))
            && !has_any(sentence, &HEDGES)
    };
    if !is_firm && after.split(['.', '。', '\n']).any(gives_up) {
        return Some("impossible".into());
    }
    attempt.map(|(_, answer)| answer)
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

struct Prose {
    written: Vec<char>,
    runs: Vec<Range<usize>>,
}

impl Prose {
    fn new(text: &str) -> Self {
        Self { written: text.chars().collect(), runs: runs(&plain(text)) }
    }

    fn run(&self, run: usize) -> String {
        self.written[self.runs[run].clone()].iter().collect()
    }

    fn words(&self, range: Range<usize>) -> String {
        let plain =
            |&c: &char| if c == '\n' { c } else { common::text::narrow(c).to_ascii_lowercase() };
        self.written[range].iter().map(plain).collect()
    }

    fn is_labelled(&self, run: usize) -> bool {
        let start = self.runs[run].start;
        let previous = run.checked_sub(1).map_or(0, |previous| self.runs[previous].end);
        let before = self.words(previous.max(start.saturating_sub(LABEL_REACH))..start);
        let sentence = before.rsplit(['.', '。', '?', '!']).next().unwrap_or_default();
        has_any(sentence, &LABELS) && !has_any(sentence, &CHECKS)
    }

    /// The last run that is called the answer or is a whole attempt, with the steps that it rests
    /// on. The smaller sums after it only check it.
    fn last_attempt(&self, puzzle: &Puzzle) -> Option<(usize, String)> {
        let last = self.runs.len().checked_sub(1)?;
        for run in (0..=last).rev().take(CHECKS_AFTER) {
            let (answer, working) = self.with_its_steps(run, puzzle);
            if is_whole(&answer, working.as_ref(), puzzle) {
                return Some((run, answer));
            }
            if self.is_labelled(run) {
                let claim = working.and_then(|working| working.claimed);
                if claim.is_none_or(|claim| claim == puzzle.target().into()) {
                    return Some((run, answer));
                }
                // It is the first of several steps, and they do not add up.
                break;
            }
        }
        Some((last, self.with_its_steps(last, puzzle).0))
    }

    fn with_its_steps(&self, run: usize, puzzle: &Puzzle) -> (String, Option<Working>) {
        let read = |text: &str| working::read(text, puzzle, &[]);
        let is_a_step =
            |text: &String| read(text).err().is_none_or(|error| *error.fault() == Fault::Decimal);
        let own = self.run(run);
        let alone = read(&own).ok();
        if alone.as_ref().is_some_and(|working| working.fits) {
            return (own, alone);
        }
        let above = run.saturating_sub(puzzle.numbers().numbers().len())..run;
        let mut steps: Vec<_> = above.map(|run| self.run(run)).filter(is_a_step).collect();
        steps.push(own.clone());
        let text = steps.join(", ");
        let Ok(working) = read(&text) else { return (own, alone) };
        let line = |line: &Range<usize>| text.chars().take(line.end).skip(line.start).collect();
        let used: Vec<String> = working.lines.iter().map(line).collect();
        // A solution's steps follow one another. A result from before another try is a coincidence.
        let mut since_the_first = steps.iter().skip_while(|&step| used.first() != Some(step));
        if since_the_first.any(|step| step.contains('=') && !used.contains(step)) {
            return (own, alone);
        }
        (used.join(", "), Some(working))
    }
}

/// Whether some arithmetic is an attempt at the puzzle, right or wrong, and not a part of one.
fn is_whole(text: &str, working: Option<&Working>, puzzle: &Puzzle) -> bool {
    let cards = puzzle.numbers().numbers().len();
    let enough = if puzzle.rules().uses_every_number() { cards } else { cards.min(3) };
    match working {
        Some(Working { expression, fits, .. }) => {
            expression.numbers().count() >= enough
                || *fits && expression.evaluate() == Ok(puzzle.target().into())
        }
        None => {
            let first_side = text.split('=').next().unwrap_or_default();
            let numbers = first_side.split(|c: char| !c.is_numeric() && c != '.');
            numbers.filter(|number| !number.is_empty()).count() >= enough
        }
    }
}
