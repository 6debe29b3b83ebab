//! `point24 check`.

use std::path::{Path, PathBuf};

use point24_core::{Numbers, Puzzle, Verdict};
use serde::Serialize;
use ui::{
    games::point24::{
        marking::{BAD_ROW, Marked, Tally, kind_name},
        setup, wording,
    },
    say,
    text::{prefs::Prefs, style},
};

use super::{
    flags::Goal,
    sheet::{
        marked::MarkedSheet,
        reader::{ANSWER, Sheet},
        row::Row,
    },
};
use crate::{
    commands::args,
    failure::{Failure, Result},
    storage::{
        files::{AtomicFile, Existing},
        input::{self, EncodingArg},
    },
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The hand, such as "1 2 3 4": up to 16 numbers
    #[arg(long, value_name = "NUMBERS", required_unless_present = "file")]
    cards: Option<String>,
    /// An expression or its steps in quotes, or impossible
    #[arg(required_unless_present = "file", allow_hyphen_values = true)]
    answer: Option<String>,
    /// Grade JSON Lines or CSV with the fields cards and answer; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cards", "answer"])]
    file: Option<PathBuf>,
    /// Grade the final answer within a longer response, such as a language model's
    #[arg(long)]
    extract: bool,
    #[command(flatten)]
    goal: Goal,
    /// The field of the file that holds the answer, if it has another name
    #[arg(long, value_name = "NAME", conflicts_with = "cards")]
    field: Option<String>,
    #[command(flatten)]
    encoding: EncodingArg,
    /// Write the rows with their marks to FILE, for a spreadsheet
    #[arg(long, value_name = "FILE", conflicts_with = "cards", value_parser = args::real_file())]
    csv: Option<PathBuf>,
    /// Let --csv replace a file that exists
    #[arg(long)]
    force: bool,
}

const EXAMPLES: &str = "\
Examples:
  point24 check --cards \"1 2 3 4\" \"4*(1+2+3)\"
  point24 check --file answers.csv --csv marked.csv
  point24 check --file responses.jsonl --extract --json > verdicts.jsonl";

#[derive(Serialize)]
struct Graded<'a> {
    cards: &'a Numbers,
    #[serde(flatten)]
    marked: &'a Marked,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    if let Some(path) = &args.file {
        return grade_file(prefs, path, args);
    }
    let [cards, answer] = [&args.cards, &args.answer].map(|text| text.as_deref().unwrap_or(""));
    let marked = args.mark(setup::numbers(prefs, cards)?, args.goal.target(), answer);
    if prefs.is_json() {
        out::json(&marked)?;
    } else {
        out::line(style::wrap(&marked.text(prefs)))?;
        if let Verdict::Unreadable(error) = &marked.verdict {
            let read = marked.extracted.as_ref().map_or(Some(answer), Option::as_deref);
            read.and_then(|read| wording::pointer(read, error))
                .into_iter()
                .try_for_each(out::line)?;
        }
    }
    if marked.verdict.is_correct() { Ok(()) } else { Err(Failure::Negative) }
}

impl Args {
    fn mark(&self, cards: Numbers, target: i64, answer: &str) -> Marked {
        Marked::new(Puzzle::new(cards, target).with_rules(self.goal.rules), answer, self.extract)
    }

    /// What is added to a row of the marked sheet: `extracted` only with `--extract`.
    fn marks(&self, marks: [String; 3], extracted: String) -> Vec<String> {
        marks.into_iter().chain(self.extract.then_some(extracted)).collect()
    }
}

fn grade_file(prefs: &Prefs, path: &Path, args: &Args) -> Result {
    let field = args.field.as_ref().map(|name| common::text::tidy(name).to_lowercase());
    let field = field.as_deref().map(|name| [name]);
    let text = input::open_text(prefs, path, args.encoding)?;
    let mut sheet = Sheet::new(prefs, path, text, field.as_ref().map_or(ANSWER, |name| name))?;
    let start_csv = |path| {
        let titles = ["mark", "result", "reason"].map(|id| say!(prefs, format!("point24-{id}")));
        let file = AtomicFile::new(path, Existing::by_force(args.force))?;
        MarkedSheet::new(
            path,
            file,
            sheet.columns(),
            &args.marks(titles, say!(prefs, "point24-extracted")),
        )
    };
    let (mut csv, mut tally) = (args.csv.as_deref().map(start_csv).transpose()?, Tally::default());
    // A closed pipe is no reason to leave the marked sheet unwritten.
    let go_on = |printed: Result| match printed {
        Err(Failure::Closed) if args.csv.is_some() => Ok(()),
        other => other,
    };
    while let Some(row) = sheet.next_row()? {
        let marked = row
            .read(args.goal.target())
            .map(|(cards, target, answer)| args.mark(cards, target, answer));
        go_on(match &marked {
            Ok(marked) => print(prefs, &row, marked),
            Err(fault) => sheet.report(&row, fault),
        })?;
        let kind = marked.as_ref().map_or(BAD_ROW, Marked::kind);
        tally.count(kind, row.name.as_deref());
        if let Some(csv) = &mut csv {
            let (mark, reason, extracted) = match marked {
                Ok(it) => (
                    u8::from(it.verdict.is_correct()).to_string(),
                    it.sentence(prefs),
                    it.extracted.flatten(),
                ),
                Err(fault) => (String::new(), fault.message(prefs), None),
            };
            csv.write(
                &row.cells,
                &args.marks([mark, kind_name(prefs, kind), reason], extracted.unwrap_or_default()),
            )?;
        }
    }
    csv.map_or(Ok(()), |csv| csv.finish(prefs, !tally.has_bad_rows()))?;
    // A program gets exactly one line for each row.
    if prefs.is_json() {
        out::note(tally.text(prefs))
    } else {
        out::line(format!("\n{}", tally.text(prefs)))?
    }
    if tally.has_bad_rows() { Err(Failure::Negative) } else { Ok(()) }
}

fn print(prefs: &Prefs, row: &Row, marked: &Marked) -> Result {
    let cards = marked.cards();
    if prefs.is_json() {
        return out::json(&row.with(Graded { cards, marked }));
    }
    let name = row.name.as_ref().map(|name| style::excerpt(name, 24));
    let id = if name.is_some() { "point24-graded-named" } else { "point24-graded" };
    let (name, verdict) = (name.unwrap_or_default(), marked.text(prefs));
    out::line(say!(prefs, id, row = row.number, name = name, cards = cards, verdict = verdict))
}
