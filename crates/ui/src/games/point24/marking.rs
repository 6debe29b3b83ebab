//! What `check` says of an answer, on the screen and in the marked sheet.

use point24_core::{
    Mark, Numbers, Puzzle, Verdict,
    sheet::{Entry, Score, Sheet},
};
use serde::Serialize;

use super::{sheet_faults, wording};
use crate::{
    say,
    text::{Prefs, style},
};

/// The JSON form of a marked answer.
#[derive(Debug, Serialize)]
pub struct Marked<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<&'a Numbers>,
    #[serde(flatten)]
    mark: &'a Mark,
    /// Why the answer is unreadable, in the user's language.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

impl<'a> Marked<'a> {
    pub fn new(prefs: &Prefs, cards: Option<&'a Numbers>, mark: &'a Mark) -> Self {
        let message = match &mark.verdict {
            Verdict::Unreadable(error) => Some(wording::unreadable(prefs, error)),
            _ => None,
        };
        Self { cards, mark, message }
    }
}

/// The verdict with its reason.
fn sentence(prefs: &Prefs, puzzle: &Puzzle, mark: &Mark) -> String {
    match mark.claimed {
        Some(claimed) => {
            say!(prefs, "point24-correct-but", target = puzzle.target(), claimed)
        }
        None if mark.is_blank() => say!(prefs, "point24-blank"),
        None => wording::verdict(prefs, &mark.verdict, mark.answer.as_ref(), puzzle),
    }
}

/// The verdict with its reason, preceded by the answer if that was extracted from a response.
pub fn text(prefs: &Prefs, puzzle: &Puzzle, mark: &Mark) -> String {
    let verdict = sentence(prefs, puzzle, mark);
    let is_shown = matches!(mark.verdict, Verdict::WrongValue { .. });
    match mark.extracted.as_ref().and_then(Option::as_ref).filter(|_| !is_shown) {
        Some(found) => {
            let answer = style::excerpt(&found.replace('\n', " "), 50);
            say!(prefs, "point24-answer-verdict", answer, verdict)
        }
        None => verdict,
    }
}

/// The line printed for an entry of a sheet: its row, its pupil, its cards and the verdict.
pub fn line(prefs: &Prefs, row: u64, entry: &Entry) -> String {
    let (Ok(puzzle), Some(mark)) = (&entry.puzzle, &entry.mark) else { return String::new() };
    let name = entry.pupil.as_ref().map(|pupil| style::listed_name(&pupil.name));
    let id = if name.is_some() { "point24-graded-named" } else { "point24-graded" };
    let (name, verdict) = (name.unwrap_or_default(), text(prefs, puzzle, mark));
    say!(prefs, id, row, name, cards = puzzle.numbers(), verdict)
}

/// A sentence that says which columns are graded.
pub fn columns_graded(prefs: &Prefs, sheet: &Sheet) -> String {
    let title = |column: usize| sheet_faults::quoted(prefs, sheet.titles().get(column));
    match (sheet.answer_columns(), sheet.key_column()) {
        (&[column], Some(key)) => {
            say!(prefs, "point24-grading-keyed", column = title(column), key = title(key))
        }
        (&[column], None) => say!(prefs, "point24-grading", column = title(column)),
        (all, _) => {
            let [first, last] =
                [all.first(), all.last()].map(|it| it.copied().map(title).unwrap_or_default());
            say!(prefs, "point24-grading-many", count = all.len(), from = first, to = last)
        }
    }
}

pub fn kind_name(prefs: &Prefs, kind: &str) -> String {
    say!(prefs, format!("point24-verdict-{kind}"))
}

/// The titles of the columns that the marked sheet adds.
pub fn mark_titles(prefs: &Prefs, sheet: &Sheet, extracts: bool) -> Vec<String> {
    if sheet.has_one_answer_to_a_row() {
        let titles = [
            say!(prefs, "point24-mark"),
            say!(prefs, "point24-result"),
            say!(prefs, "point24-reason"),
        ];
        return titles
            .into_iter()
            .chain(extracts.then(|| say!(prefs, "point24-extracted")))
            .collect();
    }
    let titles = || sheet.answer_columns().iter().map(|&column| sheet.titles()[column].trim());
    let marks = titles().map(|title| say!(prefs, "point24-mark-of", column = title));
    let reasons = titles().map(|title| say!(prefs, "point24-reason-of", column = title));
    [kind_name(prefs, "correct"), say!(prefs, "point24-total")]
        .into_iter()
        .chain(marks)
        .chain(reasons)
        .collect()
}

/// A row's cells under the [`mark_titles`]. A bad entry has a reason and no mark.
pub fn mark_cells(prefs: &Prefs, sheet: &Sheet, entries: &[Entry], extracts: bool) -> Vec<String> {
    let point = |entry: &Entry| {
        entry
            .mark
            .as_ref()
            .map(|it| u8::from(it.verdict.is_correct()).to_string())
            .unwrap_or_default()
    };
    let reason = |entry: &Entry| match (&entry.puzzle, &entry.mark) {
        (Err(fault), _) => sheet_faults::of_row(prefs, fault),
        (Ok(puzzle), mark) => {
            mark.as_ref().map(|it| sentence(prefs, puzzle, it)).unwrap_or_default()
        }
    };
    if let ([entry], true) = (entries, sheet.has_one_answer_to_a_row()) {
        let kind = kind_name(prefs, entry.mark.as_ref().map_or("bad_row", Mark::kind));
        let found =
            entry.mark.as_ref().and_then(|mark| mark.extracted.clone()?).unwrap_or_default();
        return [point(entry), kind, reason(entry)]
            .into_iter()
            .chain(extracts.then_some(found))
            .collect();
    }
    let mut score = Score::default();
    entries.iter().for_each(|entry| score.add(entry));
    let counts =
        [score.correct, score.marked()].map(|count| score.share().map(|_| count.to_string()));
    // A row that could not be split into cells has one entry, which is repeated for each column.
    let each = || entries.iter().cycle().take(sheet.answer_columns().len());
    counts
        .map(Option::unwrap_or_default)
        .into_iter()
        .chain(each().map(point))
        .chain(each().map(reason))
        .collect()
}
