//! 24 points, and tools to solve hands and grade answers.

mod args;
mod check;
mod explain;
mod front;
mod picture;
mod sheet;
mod solve;
mod wording;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{Invocation, Task, catalogue};

use args::Options;
use front::Point24Front;

/// 24 points: use each of four cards once, with + - * / and parentheses, to make 24.
#[derive(Parser)]
#[command(name = "point24", after_help = EXAMPLES)]
struct Point24 {
    #[command(flatten)]
    invocation: Invocation<Options, Tool>,
}

const EXAMPLES: &str = "\
Examples:
  point24 --difficulty easy
  point24 --players ann,bot:search --level 3
  point24 solve 3 3 8 8
  point24 check --file answers.csv
  point24 explain \"8/(3-8/3)\"";

#[derive(Subcommand)]
enum Tool {
    /// Solve a hand, and say how hard it is
    Solve(solve::Args),
    /// Judge an answer, or a file of answers
    Check(check::Args),
    /// Show an expression in postfix, and work it out on a stack
    Explain(explain::Args),
}

fn main() -> ExitCode {
    cli::launch(&[catalogue!("point24")], |point24: Point24| match point24.invocation.task() {
        Task::Shared(job) => job.run::<Point24Front>(),
        Task::Tool(Tool::Solve(args)) => solve::run(&args),
        Task::Tool(Tool::Check(args)) => check::run(&args),
        Task::Tool(Tool::Explain(args)) => explain::run(&args),
    })
}
