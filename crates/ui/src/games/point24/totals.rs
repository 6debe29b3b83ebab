//! The tables of totals that are printed after a sheet is marked.

use std::collections::HashMap;

use point24_core::sheet::{HandScore, Pupil, Score, Summary};

use super::marking::kind_name;
use crate::{
    say,
    text::{Prefs, style},
};

/// How many of the hardest hands are shown.
const HARDEST: usize = 5;

/// Each pupil's score and the hardest hands, if the sheet has names, and then the count of each verdict.
pub fn text(prefs: &Prefs, summary: &Summary) -> String {
    let heading = |first: String| {
        let titles =
            ["verdict-correct", "wrong-answers", "verdict-blank", "total", "share", "unmarked"];
        [first].into_iter().chain(titles.map(|id| say!(prefs, format!("point24-{id}")))).collect()
    };
    let table = |title: String, scores: Vec<(String, Score)>| {
        let columns = if scores.iter().any(|(_, score)| score.unmarked > 0) { 7 } else { 6 };
        let rows = scores.iter().map(|(label, score)| row(label, score));
        let mut rows: Vec<Vec<_>> = [heading(title)].into_iter().chain(rows).collect();
        rows.iter_mut().for_each(|row| row.truncate(columns));
        if scores.is_empty() { String::new() } else { style::table(&rows) + "\n\n" }
    };
    let hardest = summary.hardest().into_iter().take(HARDEST).map(|it| (hand(it), it.score));
    table(say!(prefs, "point24-name"), pupils(prefs, summary))
        + &table(say!(prefs, "point24-hardest"), hardest.collect())
        + &verdicts(prefs, summary)
}

fn row(label: &str, score: &Score) -> Vec<String> {
    let counts = [score.correct, score.wrong, score.blank, score.marked()].map(style::count);
    let share = score.share().map_or_else(|| "-".into(), percent);
    [label.to_owned()]
        .into_iter()
        .chain(counts)
        .chain([share, style::count(score.unmarked)])
        .collect()
}

fn pupils(prefs: &Prefs, summary: &Summary) -> Vec<(String, Score)> {
    let mut namesakes = HashMap::<_, u32>::new();
    for pupil in summary.pupils().filter_map(|(pupil, _)| pupil) {
        *namesakes.entry(pupil.name.to_lowercase()).or_default() += 1;
    }
    let label = |pupil: Option<&Pupil>| match pupil {
        Some(Pupil { name, id, .. }) if namesakes[&name.to_lowercase()] > 1 && !id.is_empty() => {
            format!("{} ({})", style::listed_name(name), style::listed_name(id))
        }
        Some(pupil) => style::listed_name(&pupil.name),
        None => say!(prefs, "point24-no-name"),
    };
    let pupils = summary.pupils().filter(|_| !namesakes.is_empty());
    pupils.map(|(pupil, score)| (label(pupil), score)).collect()
}

fn hand(hand: &HandScore) -> String {
    let number = hand.number.map(|number| format!("{number}) ")).unwrap_or_default();
    style::excerpt(&format!("{number}{} = {}", hand.puzzle.numbers(), hand.puzzle.target()), 30)
}

fn verdicts(prefs: &Prefs, summary: &Summary) -> String {
    let total = summary.total();
    let row = |(kind, count): (&str, u64)| {
        vec![
            kind_name(prefs, kind),
            style::count(count),
            percent(count as f64 / total.marked() as f64),
        ]
    };
    let mut rows: Vec<_> = summary.kinds().into_iter().map(row).collect();
    rows.push(vec![say!(prefs, "point24-total"), style::count(total.marked())]);
    rows.extend(
        (total.unmarked > 0)
            .then(|| vec![kind_name(prefs, "bad_row"), style::count(total.unmarked)]),
    );
    style::table(&rows)
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
