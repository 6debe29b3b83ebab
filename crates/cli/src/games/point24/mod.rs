//! 24 points, and tools to solve hands and grade answers.

mod check;
mod deal;
mod explain;
mod flags;
mod sheet;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use point24_core::Point24Game;
use ui::{games::point24::CATALOGUE, text::prefs::Prefs};

use self::flags::Flags;
use crate::{
    commands::{command::CommandLine, launch, usage::GameHelp},
    failure::Result,
};

/// 24 points: use each of four cards once, with + - * / and parentheses, to make 24.
#[derive(Parser)]
#[command(name = "point24", after_help = EXAMPLES)]
struct Point24 {
    #[command(flatten)]
    line: CommandLine<Flags, Tool>,
}

const EXAMPLES: &str = "\
Examples:
  point24 --school
  point24 --rules countdown
  point24 --players ann,bot:search --level 3
  point24 solve 3 3 8 8
  point24 check --file answers.csv
  point24 deal --school --html worksheet.html
  point24 explain \"8/(3-8/3)\"";

#[derive(Subcommand)]
enum Tool {
    /// Solve a hand, and say how hard it is
    Solve(solve::Args),
    /// Judge an answer, or a file of answers
    Check(check::Args),
    /// Deal different hands that can be solved, as a list or a worksheet
    Deal(deal::Args),
    /// Show an expression in postfix, and work it out on a stack
    Explain(explain::Args),
}

fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    match tool {
        Tool::Solve(args) => solve::run(prefs, &args),
        Tool::Check(args) => check::run(prefs, &args),
        Tool::Deal(args) => deal::run(prefs, &args),
        Tool::Explain(args) => explain::run(prefs, &args),
    }
}

pub fn main() -> ExitCode {
    launch::launch(
        &[CATALOGUE],
        || vec![GameHelp::of::<Point24Game>()],
        |prefs, point24: Point24| point24.line.command().run::<Point24Game>(prefs, run_tool),
    )
}
