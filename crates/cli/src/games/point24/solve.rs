//! `point24 solve`.

use std::path::{Path, PathBuf};

use point24_core::{
    Solved,
    sheet::{BadRow, Options},
};
use ui::{
    games::point24::{setup, solving},
    text::Prefs,
};

use super::{flags::Goal, sheet::reader::Source};
use crate::{
    failure::{Failure, Result},
    storage::EncodingArg,
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Two to six whole numbers up to 1000000, or A, T, J, Q, K
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Solve each hand of a list, or of JSON Lines, CSV or .xlsx with the field cards; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    file: Option<PathBuf>,
    /// List every distinct solution, not only the simplest
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    goal: Goal,
    #[command(flatten)]
    encoding: EncodingArg,
    /// The worksheet to read, if an .xlsx file has several
    #[arg(long, value_name = "NAME", conflicts_with = "numbers")]
    worksheet: Option<String>,
}

const EXAMPLES: &str = "\
Examples:
  point24 solve 3 3 8 8
  point24 solve 2 4 8 T --all
  point24 solve 3 6 25 50 75 100 --target 952 --rules countdown
  point24 solve --file hands.txt --json";

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    if let Some(path) = &args.file {
        return solve_file(prefs, path, args);
    }
    let cards = setup::numbers(prefs, &args.numbers.join(" "))?;
    let solved = Solved::new(cards, args.goal.target(), args.goal.rules, args.all);
    if prefs.is_json() {
        out::json(&solved)?
    } else {
        out::line(solving::text(prefs, &solved))?
    }
    if solved.solvable { Ok(()) } else { Err(Failure::Negative) }
}

fn solve_file(prefs: &Prefs, path: &Path, args: &Args) -> Result {
    let source =
        Source { prefs, path, encoding: args.encoding, worksheet: args.worksheet.as_deref() };
    let options = Options::default().with_target(args.goal.target()).with_rules(args.goal.rules);
    let (mut file, mut result) = (source.open(options.without_answers())?, Ok(()));
    while let Some(record) = file.next_record()? {
        for entry in record.entries() {
            let solved = entry.puzzle.clone().and_then(|puzzle| {
                let cards = puzzle.numbers().to_hand().map_err(BadRow::Cards)?;
                Ok(Solved::new(cards, puzzle.target(), puzzle.rules(), args.all))
            });
            match solved {
                Ok(solved) if prefs.is_json() => file.print(&record, entry, solved)?,
                Ok(solved) => out::line(solving::text(prefs, &solved))?,
                Err(fault) => {
                    file.report(&record, entry, &fault)?;
                    result = Err(Failure::Negative);
                }
            }
        }
    }
    result
}
