//! Finds the last answer in running text. A "run" is a stretch of arithmetic within the text.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::ops::Range;

use super::{
    runs::runs,
    stance::{self, has_any},
};
use crate::{
    puzzle::Puzzle,
    read::{
        Fault,
        plain::plain,
        working::{self, Working},
    },
};

/// Words that introduce an answer (`LABELS`), and words that introduce a check of one (`CHECKS`).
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

/// Words that state an answer outright, if it follows them directly.
#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "answer", "answer is", "solution is", "final solution", "expression is", "equation is",
    "final expression", "final equation", "答", "答案", "答案是", "答案为", "答案為", "算式是", "算式为",
    "算式為", "表达式是", "表达式为", "表達式為",
];
/// Words that introduce a remark on an answer.
#[rustfmt::skip]
const ASIDES: &[&str] = &[
    "reasoning:", "explanation:", "note:", "note that", "common mistake", "common error",
    "wrong answer", "incorrect answer", "for comparison", "解释:", "解釋:", "注意", "否则", "否則",
    "常见错误", "常見錯誤",
];
/// Words that offer two answers at once.
const ALTERNATIVES: [&str; 4] = ["or", "或", "或者", "或是"];

/// Words that introduce an attempt (`TRIES`), and later words that confirm it (`APPROVALS`).
const TRIES: [&str; 7] = ["let me try", "let's try", "i'll try", "试试", "試試", "尝试", "嘗試"];
const APPROVALS: [&str; 9] =
    ["works", "yes", "correct", "answer", "solution", "✓", "✅", "可以", "答案"];

/// How many characters a label may stand before its answer.
const LABEL_REACH: usize = 100;
/// How many runs are searched back from the end, since checks may follow the answer.
const CHECKS_AFTER: usize = 40;

/// Whether the text has some arithmetic that it calls the answer.
pub(super) fn gives_an_answer(text: &str) -> bool {
    let prose = Prose::new(text);
    (0..prose.runs.len()).any(|run| prose.is_labelled(run))
}

/// Like [`gives_an_answer`], but the arithmetic must be a whole attempt and not just a step.
pub(super) fn gives_a_whole_answer(text: &str, puzzle: &Puzzle) -> bool {
    let prose = Prose::new(text);
    prose.last_attempt(puzzle).is_some_and(|(run, _)| prose.whole_answer(run, puzzle).is_some())
}

pub(super) fn last_answer(text: &str, puzzle: &Puzzle) -> Option<String> {
    let (prose, target) = (Prose::new(text), puzzle.target().to_string());
    let attempt = prose.last_attempt(puzzle);
    let after = prose
        .words(attempt.as_ref().map_or(0, |(run, _)| prose.runs[*run].end)..prose.written.len());
    let standing = attempt.as_ref().filter(|(run, _)| !prose.is_given_up(*run, &target));
    let outweighs_the_attempt = |claim: &str| match standing {
        Some((_, answer)) if puzzle.judge(answer).is_correct() => stance::is_a_conclusion(claim),
        Some((run, _)) if prose.is_labelled(*run) => has_any(&after, &["answer", "答案"]),
        _ => true,
    };
    if stance::claim_of_impossible(&after, puzzle.target()).is_some_and(outweighs_the_attempt) {
        return Some("impossible".into());
    }
    let last = attempt.as_ref()?.0;
    // A labelled answer still stands if the writer rejects the last attempt, or only remarks on it.
    let Some((_, answer)) = standing else {
        let run = (0..last).rev().take(CHECKS_AFTER).find(|&run| prose.is_labelled(run))?;
        return prose.whole_answer(run, puzzle).filter(|_| !prose.is_given_up(run, &target));
    };
    let earlier = prose.wrong_alternative(last, puzzle).or_else(|| prose.remarked_on(last, puzzle));
    earlier.or_else(|| Some(answer.clone()))
}

/// Text in the form in which words are looked for: lower case, with ASCII punctuation.
pub(super) fn lower_case(text: impl Iterator<Item = char>) -> String {
    let plain = |character| match character {
        '\n' => '\n',
        '’' => '\'',
        other => common::text::narrow(other).to_ascii_lowercase(),
    };
    text.map(plain).collect()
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
        lower_case(self.written[range].iter().copied())
    }

    /// The words of a run's sentence that lead up to it.
    fn words_before(&self, run: usize) -> String {
        let start = self.runs[run].start;
        let previous = run.checked_sub(1).map_or(0, |previous| self.runs[previous].end);
        let before = self.words(previous.max(start.saturating_sub(LABEL_REACH))..start);
        before.rsplit(['.', '。', '?', '!']).next().unwrap_or_default().into()
    }

    fn is_labelled(&self, run: usize) -> bool {
        let before = self.words_before(run);
        has_any(&before, &LABELS)
            && !has_any(&before, &CHECKS)
            && !has_any(&before, &["wrong answer", "incorrect answer"])
    }

    /// A wrong answer that is offered together with the `last` one, as in "A or B". A writer earns
    /// nothing by leaving the choice to the reader.
    fn wrong_alternative(&self, last: usize, puzzle: &Puzzle) -> Option<String> {
        let is_joined_to_the_next = |&run: &usize| {
            let between = self.words(self.runs[run].end..self.runs[run + 1].start);
            ALTERNATIVES.contains(&between.trim_matches(|c: char| !c.is_alphanumeric()))
        };
        let offered = (0..last).rev().take(CHECKS_AFTER).take_while(is_joined_to_the_next);
        let mut answers = offered.filter_map(|run| self.meant_as_a_solution(run, puzzle));
        answers.find(|answer| !puzzle.judge(answer).is_correct())
    }

    /// The earlier answer, if the `last` attempt is only a remark on it.
    fn remarked_on(&self, last: usize, puzzle: &Puzzle) -> Option<String> {
        let lead = self.words_before(last);
        if self.is_labelled(last) || !lead.contains(char::is_alphabetic) {
            return None;
        }
        let (is_an_aside, target) = (has_any(&lead, ASIDES), puzzle.target().to_string());
        let makes_the_target = |run: usize| {
            self.run(run).rsplit_once(['=', '＝']).is_some_and(|(_, it)| it.trim() == target)
        };
        let run = (0..last).rev().take(CHECKS_AFTER).find(|&run| {
            self.is_labelled(run)
                || is_an_aside
                    && makes_the_target(run)
                    && self.meant_as_a_solution(run, puzzle).is_some()
        })?;
        let before = self.words_before(run);
        let before = before.trim_end_matches(|c: char| !c.is_alphanumeric());
        // Unless words mark the remark as one, the answer must have been stated outright.
        let stands = (is_an_aside || STATEMENTS.iter().any(|words| before.ends_with(words)))
            && !stance::revises(&self.words(self.runs[run].end..self.runs[last].start))
            && !self.is_given_up(run, &target);
        stands.then(|| self.meant_as_a_solution(run, puzzle)).flatten()
    }

    /// A run with its steps, if it is a whole attempt that is not said to make another number.
    fn meant_as_a_solution(&self, run: usize, puzzle: &Puzzle) -> Option<String> {
        let (answer, working) = self.with_its_steps(run, puzzle);
        let claim = working.as_ref().and_then(|working| working.claimed);
        let is_meant = claim.is_none_or(|claim| claim == puzzle.target().into());
        (is_meant && is_whole(&answer, working.as_ref(), puzzle)).then_some(answer)
    }

    /// A run with its steps, if it is called the answer and is a whole attempt.
    fn whole_answer(&self, run: usize, puzzle: &Puzzle) -> Option<String> {
        let (answer, working) = self.with_its_steps(run, puzzle);
        (self.is_labelled(run) && is_whole(&answer, working.as_ref(), puzzle)).then_some(answer)
    }

    /// Whether the writer denies or rejects a run, or begins to try it and never says that it works.
    fn is_given_up(&self, run: usize, target: &str) -> bool {
        let (before, Range { start, end }) = (self.words_before(run), self.runs[run].clone());
        let next = self.runs.get(run + 1).map_or(self.written.len(), |next| next.start);
        let last_word = before.split_whitespace().next_back().unwrap_or_default();
        let is_denied =
            last_word == "not" || last_word.ends_with("n't") || last_word.ends_with("不是");
        let is_unfinished = has_any(&before, &TRIES) && !has_any(&before, &LABELS) && {
            let rest = self.words(start..self.written.len());
            !has_any(&rest, &["=", target]) && !has_any(&rest, &APPROVALS)
        };
        is_denied || is_unfinished || stance::rejects(&self.words(end..next))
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
                // The labelled run is only the first of several steps, which make no whole answer.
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
        // A solution's steps are consecutive. If another attempt lies between, the match is chance.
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
