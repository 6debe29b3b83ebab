//! `point24 deal`.

use std::{ops::RangeInclusive, path::PathBuf};

use common::Seed;
use point24_core::{Dealer, Grade, Rules};
use ui::{
    games::point24::dealing,
    say,
    text::{Prefs, style},
};

use super::{flags::one_of, sheet::writer::CsvFile};
use crate::{
    commands::{args, setup},
    failure::{Failure, Result},
    storage::{Existing, files},
    terminal::out,
};

/// The most hands of a worksheet or an answer sheet.
const MOST_ON_PAPER: usize = 2000;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many hands to deal, up to a million
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Fix the hands [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    /// For children: easy hands from the cards 1 to 10
    #[arg(long)]
    school: bool,
    /// How many numbers a hand has, from 2 to 6 [default: 4]
    #[arg(long, value_name = "K")]
    numbers: Option<usize>,
    /// Deal numbers from 1 up to this [default: 13]
    #[arg(long, value_name = "N")]
    max_card: Option<u32>,
    /// The number to make, or a range to draw it from, such as 1-100 [default: 24]
    #[arg(long, value_name = "N|LOW-HIGH", allow_hyphen_values = true, value_parser = targets)]
    target: Option<RangeInclusive<i64>>,
    /// Deal only hands that are this hard
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = one_of(&Grade::ALL, Grade::name))]
    difficulty: Option<Grade>,
    /// In countdown, use any of the numbers, and keep every step a positive whole number
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of(Rules::ALL, Rules::name))]
    rules: Rules,
    /// Write a worksheet to print, with its answers on a page of their own
    #[arg(long, value_name = "FILE", value_parser = args::real_file())]
    html: Option<PathBuf>,
    /// Write a blank answer sheet as CSV, for check --file to mark
    #[arg(long, value_name = "FILE", value_parser = args::real_file())]
    sheet: Option<PathBuf>,
    /// Let --html and --sheet replace files that exist
    #[arg(long)]
    force: bool,
}

const EXAMPLES: &str = "\
Examples:
  point24 deal --school --html worksheet.html --sheet class.csv
  point24 deal --count 100 --rules countdown --seed 7 --json
  point24 deal --numbers 3 --max-card 100 --target 1-100 --count 100000 --json";

fn targets(text: &str) -> Result<RangeInclusive<i64>, &'static str> {
    // A minus at the very front is the sign of the lowest target.
    let dash = text.match_indices('-').map(|(at, _)| at).find(|&at| at > 0);
    let (low, high) = dash.map_or((text, text), |at| (&text[..at], &text[at + 1..]));
    let range = low.trim().parse().and_then(|low| Ok(low..=high.trim().parse()?));
    range.or(Err("a whole number, or a range such as 1-100"))
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let Args { school, numbers, max_card, difficulty, rules, .. } = *args;
    let (count, existing) = (args.count as usize, Existing::by_force(args.force));
    let is_on_paper = args.html.is_some() || args.sheet.is_some();
    if is_on_paper && count > MOST_ON_PAPER {
        return Err(Failure::Usage(say!(prefs, "point24-too-many-on-paper", most = MOST_ON_PAPER)));
    } else if is_on_paper && args.html == args.sheet {
        return Err(Failure::Usage(say!(prefs, "point24-one-name-for-both")));
    }
    let sheet =
        args.sheet.as_ref().map(|path| CsvFile::new(prefs, path, existing, None)).transpose()?;
    let dealer = Dealer::default().with_rules(rules).with_school(school).with_grade(difficulty);
    let dealer =
        dealer.with_numbers(numbers).with_max_card(max_card).with_targets(args.target.clone());
    let deal = dealer.deal(count, setup::seed(prefs, args.seed)?);
    let deal = deal.map_err(|error| Failure::Usage(dealing::refusal(prefs, error)))?;
    dealing::warning(prefs, &deal).into_iter().for_each(|warning| out::warn(prefs, warning));

    let mut written = Vec::new();
    if let Some(path) = &args.html {
        files::write(path, dealing::html(prefs, &deal).as_bytes(), existing)?;
        written.push(say!(prefs, "point24-sheet-written", file = path.display()));
    }
    if let Some((mut sheet, path)) = sheet.zip(args.sheet.as_ref()) {
        sheet.write(dealing::answer_sheet(prefs, &deal))?;
        sheet.finish(true)?;
        written.push(say!(prefs, "point24-answer-sheet-written", file = path.display()));
    }
    if prefs.is_json() {
        deal.solved().try_for_each(|hand| out::json(&hand))
    } else if args.html.is_some() {
        out::line(style::wrap(&written.join("\n")))
    } else {
        // Print the list too: with no worksheet it is the only copy of the seed and the answers.
        written.into_iter().for_each(|note| out::note(style::wrap(&note)));
        dealing::lines(prefs, &deal).try_for_each(out::line)
    }
}
