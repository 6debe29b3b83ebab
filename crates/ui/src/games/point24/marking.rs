//! What `check` says of an answer, and of many.

use std::{cmp::Reverse, collections::BTreeMap};

use point24_core::{Answer, Fault, Numbers, Puzzle, Rational, Verdict};
use serde::Serialize;

use super::wording;
use crate::{
    say,
    text::{prefs::Prefs, style},
};

/// An answer with its verdict.
#[derive(Debug, Serialize)]
pub struct Marked {
    #[serde(flatten)]
    pub verdict: Verdict,
    /// What a right answer was wrongly said to make.
    #[serde(skip_serializing_if = "Option::is_none")]
    claimed: Option<Rational>,
    /// What was found in a response, if one was searched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extracted: Option<Option<String>>,
    #[serde(skip)]
    answer: Option<Answer>,
    #[serde(skip)]
    puzzle: Puzzle,
}

impl Marked {
    /// With `extract`, the text is a longer response that has the answer in it.
    pub fn new(puzzle: Puzzle, text: &str, extract: bool) -> Self {
        let extracted = extract.then(|| puzzle.extract(text));
        let text = extracted.as_ref().map_or(text, |found| found.as_deref().unwrap_or_default());
        let (verdict, claimed, answer) = match puzzle.read(text) {
            Ok(read) => (puzzle.judge_answer(&read.answer), read.claimed, Some(read.answer)),
            Err(error) => (Verdict::Unreadable(error), None, None),
        };
        let claimed = claimed.filter(|_| verdict.is_correct());
        Self { verdict, claimed, extracted, answer, puzzle }
    }

    pub fn cards(&self) -> &Numbers {
        self.puzzle.numbers()
    }

    /// The verdict's name, or `blank` where there was no answer to read.
    pub fn kind(&self) -> &'static str {
        match &self.verdict {
            Verdict::Unreadable(error) if *error.fault() == Fault::Empty => BLANK,
            verdict => verdict.name(),
        }
    }

    /// The verdict with its reason.
    pub fn sentence(&self, prefs: &Prefs) -> String {
        let target = self.puzzle.target();
        match self.claimed {
            Some(claimed) => say!(prefs, "point24-correct-but", target = target, claimed = claimed),
            None if self.kind() == BLANK => say!(prefs, "point24-blank"),
            None => wording::verdict(prefs, &self.verdict, self.answer.as_ref(), &self.puzzle),
        }
    }

    /// The same, after the answer that was found in a response.
    pub fn text(&self, prefs: &Prefs) -> String {
        let verdict = self.sentence(prefs);
        let is_shown = matches!(self.verdict, Verdict::WrongValue { .. });
        match self.extracted.as_ref().and_then(Option::as_ref).filter(|_| !is_shown) {
            Some(found) => {
                let answer = style::excerpt(&found.replace('\n', " "), 50);
                say!(prefs, "point24-answer-verdict", answer = answer, verdict = verdict)
            }
            None => verdict,
        }
    }
}

const BLANK: &str = "blank";
/// The [kind](Marked::kind) of a row that could not be marked.
pub const BAD_ROW: &str = "bad_row";

pub fn kind_name(prefs: &Prefs, kind: &str) -> String {
    say!(prefs, format!("point24-verdict-{kind}"))
}

type Counts = BTreeMap<&'static str, u64>;

/// How many rows were of each kind, in all and for each name.
#[derive(Debug, Default)]
pub struct Tally {
    all: Counts,
    /// With the place of each name's first row, for the order of the class list.
    by_name: BTreeMap<String, (usize, Counts)>,
}

impl Tally {
    pub fn count(&mut self, kind: &'static str, name: Option<&str>) {
        *self.all.entry(kind).or_default() += 1;
        if let Some(name) = name {
            let place = self.by_name.len();
            let (_, counts) = self.by_name.entry(name.to_owned()).or_insert((place, Counts::new()));
            *counts.entry(kind).or_default() += 1;
        }
    }

    pub fn has_bad_rows(&self) -> bool {
        self.all.contains_key(BAD_ROW)
    }

    pub fn text(&self, prefs: &Prefs) -> String {
        match self.by_name.is_empty() {
            true => self.verdicts(prefs),
            false => format!("{}\n\n{}", self.names(prefs), self.verdicts(prefs)),
        }
    }

    fn verdicts(&self, prefs: &Prefs) -> String {
        let total = self.all.values().sum();
        let mut counts: Vec<_> = self.all.iter().collect();
        counts.sort_by_key(|&(&kind, count)| (kind != Verdict::Correct.name(), Reverse(count)));
        let row = |(kind, &count): (&&str, _)| {
            vec![kind_name(prefs, kind), style::count(count), share(count, total)]
        };
        let mut rows: Vec<_> = counts.into_iter().map(row).collect();
        rows.push(vec![say!(prefs, "point24-total"), style::count(total)]);
        style::table(&rows)
    }

    fn names(&self, prefs: &Prefs) -> String {
        let mut names: Vec<_> = self.by_name.iter().collect();
        names.sort_by_key(|(_, (place, _))| place);
        let mut heading =
            ["name", "verdict-correct", "wrong-answers", "verdict-blank", "total", "share"]
                .to_vec();
        if self.has_bad_rows() {
            heading.push("unmarked");
        }
        let mut rows =
            vec![heading.iter().map(|id| say!(prefs, format!("point24-{id}"))).collect()];
        rows.extend(names.into_iter().map(|(name, (_, counts))| {
            let [right, blank, bad] = [Verdict::Correct.name(), BLANK, BAD_ROW]
                .map(|kind| counts.get(kind).map_or(0, |&n| n));
            let total: u64 = counts.values().sum();
            let figures = [right, total - right - blank - bad, blank, total].map(style::count);
            let cells = [style::excerpt(name, 24)].into_iter().chain(figures);
            cells.chain([share(right, total), style::count(bad)]).take(heading.len()).collect()
        }));
        style::table(&rows)
    }
}

fn share(count: u64, total: u64) -> String {
    format!("{:.1}%", 100.0 * count as f64 / total as f64)
}
