//! `point24 solve`.

use std::path::{Path, PathBuf};

use point24_core::{Grade, Hand, difficulty, solve};
use serde_json::json;
use ui::{games::point24::setup, say, text::prefs::Prefs};

use super::{
    flags::Target,
    sheet::{hands::Hands, row},
};
use crate::{
    failure::{Failure, Result},
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Two to six whole numbers up to 1000000, or A, T, J, Q, K
    #[arg(required_unless_present = "file", allow_negative_numbers = true)]
    numbers: Vec<String>,
    /// Solve the hand on each line of FILE, or of standard input for -
    #[arg(long, value_name = "FILE", conflicts_with = "numbers")]
    file: Option<PathBuf>,
    /// List every distinct solution, not only the simplest
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    target: Target,
}

const EXAMPLES: &str = "\
Examples:
  point24 solve 3 3 8 8
  point24 solve 2 4 8 T --all
  point24 solve 3 6 25 50 75 100 --target 952
  point24 solve --file hands.txt --json";

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    if let Some(path) = &args.file {
        return solve_file(prefs, path, args);
    }
    let is_solvable = report(prefs, &setup::hand(prefs, &args.numbers.join(" "))?, args)?;
    if is_solvable { Ok(()) } else { Err(Failure::Negative) }
}

fn solve_file(prefs: &Prefs, path: &Path, args: &Args) -> Result {
    let (mut hands, mut result) = (Hands::open(prefs, path)?, Ok(()));
    while let Some(row) = hands.next_row()? {
        match row.content {
            Ok(hand) => _ = report(prefs, &hand, args)?,
            Err(fault) => {
                row::report(prefs, path, row.number, &fault)?;
                result = Err(Failure::Negative);
            }
        }
    }
    result
}

/// Prints what there is to say of a hand, and says whether it can be solved.
fn report(prefs: &Prefs, hand: &Hand, args: &Args) -> Result<bool> {
    let target = args.target.number;
    let (solutions, difficulty) = (solve(hand, target), difficulty(hand, target));
    let shown = &solutions[..if args.all { solutions.len() } else { solutions.len().min(1) }];
    if prefs.is_json() {
        out::json(&json!({
            "cards": hand,
            "target": target,
            "solvable": !solutions.is_empty(),
            "solutions": shown,
            "distinct": solutions.len(),
            "difficulty": difficulty,
            "grade": difficulty.map(Grade::of),
        }))?;
    } else if let Some(difficulty) = difficulty {
        let heading = say!(
            prefs,
            "point24-solved",
            cards = hand,
            count = solutions.len(),
            grade = say!(prefs, format!("point24-grade-{}", Grade::of(difficulty))),
            difficulty = format!("{difficulty:.2}"),
        );
        let lines = shown.iter().map(|solution| format!("\n  {solution} = {target}"));
        out::line(heading + &lines.collect::<String>())?;
    } else {
        out::line(say!(prefs, "point24-unsolvable", cards = hand, target = target))?;
    }
    Ok(!solutions.is_empty())
}
