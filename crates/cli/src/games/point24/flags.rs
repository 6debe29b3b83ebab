//! The options that set a game up, and those that the tools share with it.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use point24_core::{Config, Grade, Point24Game};
use ui::{games::point24::setup::Options, text::prefs::Prefs};

use crate::{commands::game_flags::GameFlags, failure::Result};

#[derive(clap::Args)]
pub struct Flags {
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

impl GameFlags for Point24Game {
    type Flags = Flags;

    const COMMAND: &'static str = "point24";

    fn options(_: &Prefs, flags: &Flags) -> Result<Options> {
        let Flags { rounds, solvable, difficulty, .. } = *flags;
        let (cards, target) = (flags.cards.clone(), Some(flags.target.number));
        Ok(Options { rounds: Some(rounds), cards, target, solvable, difficulty })
    }
}

fn grades() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).try_map(|name| {
        let is_named = |grade: &Grade| grade.name().eq_ignore_ascii_case(&name);
        Grade::ALL.into_iter().find(is_named).ok_or("not a grade")
    })
}
