//! `point24 explain`.

use point24_core::{Expression, Working};
use ui::{
    games::point24::{wording, working},
    text::Prefs,
};

use crate::{
    failure::{Failure, Result},
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  point24 explain \"8/(3-8/3)\"")]
pub struct Args {
    /// The expression, in quotes
    #[arg(allow_hyphen_values = true)]
    answer: String,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let expression: Expression = args.answer.parse().map_err(|error| {
        let lines =
            [Some(wording::unreadable(prefs, &error)), wording::pointer(&args.answer, &error)];
        Failure::Bad(lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
    })?;
    let working = Working::of(&expression);
    if prefs.is_json() {
        out::json(&working)?
    } else {
        out::line(working::text(prefs, &working))?
    }
    working.value.map(drop).ok_or(Failure::Negative)
}
