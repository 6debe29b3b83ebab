//! 24 points, and tools to solve hands and grade answers.

mod check;
mod deal;
mod explain;
pub mod flags;
mod sheet;
mod solve;

use clap::Subcommand;
use ui::text::Prefs;

use crate::failure::Result;

#[derive(Subcommand)]
pub enum Tool {
    /// Solve a hand, and say how hard it is
    Solve(solve::Args),
    /// Judge an answer, or a file of answers
    Check(check::Args),
    /// Deal different hands that can be solved, as a list or a worksheet
    Deal(deal::Args),
    /// Show an expression in postfix, and work it out on a stack
    Explain(explain::Args),
}

pub fn run_tool(prefs: &Prefs, tool: Tool) -> Result {
    match tool {
        Tool::Solve(args) => solve::run(prefs, &args),
        Tool::Check(args) => check::run(prefs, &args),
        Tool::Deal(args) => deal::run(prefs, &args),
        Tool::Explain(args) => explain::run(prefs, &args),
    }
}
