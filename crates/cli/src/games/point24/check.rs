//! `point24 check`.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use point24_core::{
    Numbers, Puzzle, Verdict,
    sheet::{Entry, Options, Summary, file::Record},
};
use ui::{
    games::point24::{
        marking::{self, Marked},
        setup, totals, wording,
    },
    text::{Prefs, style},
};

use super::{
    flags::Goal,
    sheet::{
        reader::{SheetFile, Source},
        writer::CsvFile,
    },
};
use crate::{
    commands::args,
    failure::{Failure, Result},
    storage::{EncodingArg, Existing},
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
    /// Grade a sheet of answers in CSV, .xlsx or JSON Lines; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["cards", "answer"])]
    file: Option<PathBuf>,
    /// Grade the final answer within a longer response, such as a language model's
    #[arg(long)]
    extract: bool,
    #[command(flatten)]
    goal: Goal,
    /// The column to grade [default: response, completion or output, else answer]
    #[arg(long, value_name = "NAME", conflicts_with = "cards")]
    field: Option<String>,
    /// The list of hands, as deal prints it, if the sheet gives only their numbers
    #[arg(long, value_name = "FILE", conflicts_with = "cards", value_parser = args::real_file())]
    hands: Option<PathBuf>,
    /// The worksheet to read, if an .xlsx file has several
    #[arg(long, value_name = "NAME", conflicts_with = "cards")]
    worksheet: Option<String>,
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
  point24 check --file class.xlsx --csv marked.csv
  point24 check --file responses.jsonl --extract --json > verdicts.jsonl";

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    if let Some(path) = &args.file {
        return grade_file(prefs, path, args);
    }
    let [cards, answer] = [&args.cards, &args.answer].map(|text| text.as_deref().unwrap_or(""));
    let cards = setup::numbers::<Numbers>(prefs, cards)?;
    let puzzle = Puzzle::new(cards, args.goal.target()).with_rules(args.goal.rules);
    let mark = if args.extract { puzzle.mark_response(answer) } else { puzzle.mark(answer) };
    if prefs.is_json() {
        out::json(&Marked::new(prefs, None, &mark))?;
    } else {
        out::line(style::wrap(&marking::text(prefs, &puzzle, &mark)))?;
        if let (Verdict::Unreadable(error), false) = (&mark.verdict, mark.is_blank()) {
            let read = mark.extracted.as_ref().and_then(Option::as_deref).unwrap_or(answer);
            wording::pointer(read, error).into_iter().try_for_each(out::line)?;
        }
    }
    if mark.verdict.is_correct() { Ok(()) } else { Err(Failure::Negative) }
}

fn grade_file(prefs: &Prefs, path: &Path, args: &Args) -> Result {
    let source =
        Source { prefs, path, encoding: args.encoding, worksheet: args.worksheet.as_deref() };
    let mut options =
        Options::default().with_target(args.goal.target()).with_rules(args.goal.rules);
    if let Some(path) = &args.hands {
        let hands = numbered_hands(Source { path, worksheet: None, ..source }, &options)?;
        options = options.with_hands(hands);
    }
    let mut file =
        source.open(options.with_field(args.field.as_deref()).with_extract(args.extract))?;
    let start =
        |path| CsvFile::new(prefs, path, Existing::by_force(args.force), file.records.separator());
    let mut marked = args.csv.as_deref().map(start).transpose()?;

    let (mut summary, mut announced) = (Summary::default(), BTreeSet::new());
    while let Some(record) = file.next_record()? {
        if let Some(column) = record.entries().first().and_then(|entry| entry.column)
            && !announced.contains(&file.records.sheet().titles()[column])
        {
            announced.insert(file.records.sheet().titles()[column].clone());
            out::note(marking::columns_graded(prefs, file.records.sheet()));
        }
        for entry in record.entries() {
            summary.add(entry);
            match print(prefs, &file, &record, entry) {
                // A closed pipe is no reason to leave the marked sheet unwritten.
                Err(Failure::Closed) if marked.is_some() => {}
                printed => printed?,
            }
        }
        marked
            .as_mut()
            .map(|marked| marked.write_marked(file.records.sheet(), record, args.extract))
            .transpose()?;
    }
    let is_sound = summary.total().unmarked == 0;
    marked.map(|marked| marked.finish(is_sound)).transpose()?;
    // With `--json` the totals go to standard error, so that each answer has exactly one line.
    if prefs.is_json() {
        out::note(totals::text(prefs, &summary))
    } else {
        out::line(format!("\n{}", totals::text(prefs, &summary)))?
    }
    if is_sound { Ok(()) } else { Err(Failure::Negative) }
}

/// Reads a file of hands with their numbers. Hands that have none are numbered from 1.
fn numbered_hands(source: Source<'_>, options: &Options) -> Result<Vec<(u32, Puzzle)>> {
    let (mut file, mut hands) = (source.open(options.clone().without_answers())?, Vec::new());
    while let Some(record) = file.next_record()? {
        for entry in record.entries() {
            let puzzle =
                entry.puzzle.clone().map_err(|it| Failure::Bad(file.explain(entry, &it)))?;
            hands.push((entry.hand.unwrap_or(hands.len() as u32 + 1), puzzle));
        }
    }
    Ok(hands)
}

fn print(prefs: &Prefs, file: &SheetFile<'_>, record: &Record, entry: &Entry) -> Result {
    match (&entry.puzzle, &entry.mark) {
        (Err(fault), _) => file.report(record, entry, fault),
        (Ok(puzzle), Some(mark)) if prefs.is_json() => {
            file.print(record, entry, Marked::new(prefs, Some(puzzle.numbers()), mark))
        }
        _ => out::line(marking::line(prefs, record.number, entry)),
    }
}
