//! `point24 solve`.

use std::path::{Path, PathBuf};

use ui::{
    games::point24::{setup, solving::Solved},
    text::prefs::Prefs,
};

use super::{flags::Goal, sheet::reader::Sheet};
use crate::{
    failure::{Failure, Result},
    storage::input::{self, EncodingArg},
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Two to six whole numbers up to 1000000, or A, T, J, Q, K
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Solve each hand of a list, or of JSON Lines or CSV with the field cards; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    file: Option<PathBuf>,
    /// List every distinct solution, not only the simplest
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    goal: Goal,
    #[command(flatten)]
    encoding: EncodingArg,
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
        out::line(solved.text(prefs))?
    }
    if solved.solvable { Ok(()) } else { Err(Failure::Negative) }
}

fn solve_file(prefs: &Prefs, path: &Path, args: &Args) -> Result {
    let text = input::open_text(prefs, path, args.encoding)?;
    let (mut sheet, mut result) = (Sheet::new(prefs, path, text, &[])?, Ok(()));
    while let Some(row) = sheet.next_row()? {
        let solve = |(cards, target, _)| Solved::new(cards, target, args.goal.rules, args.all);
        match row.read(args.goal.target()).map(solve) {
            Ok(solved) if prefs.is_json() => out::json(&row.with(solved))?,
            Ok(solved) => out::line(solved.text(prefs))?,
            Err(fault) => {
                sheet.report(&row, &fault)?;
                result = Err(Failure::Negative);
            }
        }
    }
    result
}
