//! `point24 check`.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use point24_core::{Hand, Verdict, judge};
use serde::Serialize;
use ui::{
    games::point24::{setup, wording},
    say,
    text::{prefs::Prefs, style},
};

use super::{
    flags::Target,
    sheet::{answers::Answers, row},
};
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hand, such as "1 2 3 4"
    #[arg(long, value_name = "NUMBERS", required_unless_present = "file")]
    cards: Option<String>,
    /// An expression in quotes, or impossible
    #[arg(required_unless_present = "file", allow_hyphen_values = true)]
    answer: Option<String>,
    /// Grade JSON Lines or CSV with the fields cards and answer; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cards", "answer"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
}

const EXAMPLES: &str = "\
Examples:
  point24 check --cards \"1 2 3 4\" \"4*(1+2+3)\"
  point24 check --file answers.csv
  point24 check --file answers.jsonl --json > verdicts.jsonl";

#[derive(Serialize)]
struct Graded<'a> {
    row: u64,
    cards: &'a Hand,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let target = args.target.number;
    if let Some(path) = &args.file {
        return grade_file(prefs, path, target);
    }
    let [cards, answer] = [&args.cards, &args.answer].map(|text| text.as_deref().unwrap_or(""));
    let verdict = judge(&setup::hand(prefs, cards)?, target, answer);
    if prefs.is_json() {
        out::json(&verdict)?;
    } else {
        out::line(style::wrap(&wording::verdict(prefs, &verdict, target)))?;
        if let Verdict::Unreadable(error) = &verdict {
            wording::pointer(answer, error).into_iter().try_for_each(out::line)?;
        }
    }
    if verdict.is_correct() { Ok(()) } else { Err(Failure::Negative) }
}

fn grade_file(prefs: &Prefs, path: &Path, usual_target: i64) -> Result {
    let (mut answers, mut tally) = (Answers::open(prefs, path)?, Tally::default());
    while let Some(row) = answers.next_row()? {
        let entry = match row.content {
            Ok(entry) => entry,
            Err(fault) => {
                row::report(prefs, path, row.number, &fault)?;
                tally.count(BAD_ROW);
                continue;
            }
        };
        let (row, cards, target) = (row.number, &entry.cards, entry.target.unwrap_or(usual_target));
        let verdict = judge(cards, target, &entry.answer);
        if prefs.is_json() {
            out::json(&Graded { row, cards, verdict: &verdict })?;
        } else {
            let verdict = wording::verdict(prefs, &verdict, target);
            out::line(say!(prefs, "point24-graded", row = row, cards = cards, verdict = verdict))?;
        }
        tally.count(verdict.name());
    }
    // A program gets exactly one line for each row.
    if prefs.is_json() {
        out::note(tally.table(prefs))
    } else {
        out::line(format!("\n{}", tally.table(prefs)))?
    }
    if tally.0.contains_key(BAD_ROW) { Err(Failure::Negative) } else { Ok(()) }
}

const BAD_ROW: &str = "bad_row";

/// How many rows got each verdict.
#[derive(Default)]
struct Tally(BTreeMap<&'static str, u64>);

impl Tally {
    fn count(&mut self, verdict: &'static str) {
        *self.0.entry(verdict).or_default() += 1;
    }

    fn table(&self, prefs: &Prefs) -> String {
        let total: u64 = self.0.values().sum();
        let mut counts: Vec<_> = self.0.iter().collect();
        counts.sort_by_key(|&(&name, count)| (name != Verdict::Correct.name(), Reverse(count)));
        let mut rows: Vec<_> = (counts.into_iter())
            .map(|(name, &count)| {
                let share = format!("{:.1}%", 100.0 * count as f64 / total as f64);
                vec![say!(prefs, format!("point24-verdict-{name}")), style::count(count), share]
            })
            .collect();
        rows.push(vec![say!(prefs, "point24-total"), style::count(total)]);
        style::table(&rows)
    }
}
