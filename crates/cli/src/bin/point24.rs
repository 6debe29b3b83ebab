//! 24 points, and tools to solve hands and grade answers.

use std::process::ExitCode;

use clap::Parser;
use cli::{
    commands::{CommandLine, GameHelp, launch},
    games::point24::{Tool, flags::Flags, run_tool},
};
use point24_core::Point24Game;
use ui::games::point24::CATALOGUE;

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

fn main() -> ExitCode {
    launch::launch(
        &[CATALOGUE],
        || vec![GameHelp::of::<Point24Game>()],
        |prefs, point24: Point24| point24.line.command().run::<Point24Game>(prefs, run_tool),
    )
}
