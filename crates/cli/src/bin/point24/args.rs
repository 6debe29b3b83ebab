//! The options that set a game up, and those that the tools share with it.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use cli::{Failure, Result};
use point24_core::{Config, Deals, Grade, Hand};

use crate::wording;

#[derive(clap::Args)]
pub struct Options {
    /// How many hands to deal
    #[arg(long, value_name = "N", default_value_t = Config::default().rounds())]
    rounds: u32,
    /// Play one round with these numbers, such as "3 3 8 8"
    #[arg(long, value_name = "NUMBERS", conflicts_with_all = ["rounds", "solvable", "difficulty"])]
    cards: Option<String>,
    #[command(flatten)]
    target: Target,
    /// Deal only hands that can be solved
    #[arg(long)]
    solvable: bool,
    /// Deal only solvable hands that are this hard
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = grades())]
    difficulty: Option<Grade>,
}

#[derive(clap::Args)]
pub struct Target {
    /// The number to make
    #[arg(id = "target", long, value_name = "N", allow_negative_numbers = true)]
    #[arg(default_value_t = Config::default().target())]
    pub number: i64,
}

impl Options {
    pub fn config(&self) -> Result<Config> {
        let deals = match (&self.cards, self.difficulty) {
            (Some(cards), _) => Deals::Fixed(hand(cards)?),
            (None, Some(grade)) => Deals::Graded(grade),
            (None, None) if self.solvable => Deals::Solvable,
            (None, None) => Deals::Any,
        };
        let config = Config::default().with_rounds(self.rounds).with_target(self.target.number);
        Ok(config.with_deals(deals))
    }
}

/// Reads a hand from the command line.
pub fn hand(text: &str) -> Result<Hand> {
    text.parse().map_err(|error| Failure::Usage(wording::bad_hand(&error)))
}

fn grades() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| {
        let is_named = |grade: &Grade| grade.name().eq_ignore_ascii_case(&name);
        Grade::ALL.into_iter().find(is_named).ok_or("not a grade")
    })
}
