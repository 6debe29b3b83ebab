//! The options that set a game up, and those that the tools share with it.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use point24_core::{Config, Grade, Point24Game, Rules};
use ui::{games::point24::setup::Options, text::Prefs};

use crate::{commands::GameFlags, failure::Result};

#[derive(clap::Args)]
pub struct Flags {
    /// How many hands to deal
    #[arg(long, value_name = "N", default_value_t = Config::default().rounds())]
    rounds: u32,
    /// Play one round with these numbers, such as "3 3 8 8"
    #[arg(long, value_name = "NUMBERS")]
    #[arg(conflicts_with_all = ["rounds", "solvable", "difficulty", "school", "max_card"])]
    cards: Option<String>,
    /// Deal only hands that can be solved
    #[arg(long)]
    solvable: bool,
    /// For children: easy hands with a solution, from the cards 1 to 10
    #[arg(long)]
    school: bool,
    /// Take the higher cards out of the deck; schools play with 10
    #[arg(long, value_name = "N")]
    max_card: Option<u8>,
    /// Deal only solvable hands that are this hard
    #[arg(long, value_name = "GRADE", ignore_case = true, value_parser = one_of(&Grade::ALL, Grade::name))]
    difficulty: Option<Grade>,
    #[command(flatten)]
    goal: Goal,
}

#[derive(clap::Args)]
pub struct Goal {
    /// The number to make [default: 24]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    target: Option<i64>,
    /// In countdown, use any of the numbers, and keep every step a positive whole number
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of(Rules::ALL, Rules::name))]
    pub rules: Rules,
}

impl Goal {
    pub fn target(&self) -> i64 {
        self.target.unwrap_or(Config::default().target())
    }
}

impl GameFlags for Point24Game {
    type Flags = Flags;

    const COMMAND: &'static str = "point24";

    fn options(_: &Prefs, flags: &Flags) -> Result<Options> {
        let Flags { rounds, solvable, school, max_card, difficulty, .. } = *flags;
        let (Goal { target, rules }, rounds, cards) =
            (&flags.goal, Some(rounds), flags.cards.clone());
        Ok(Options {
            rounds,
            cards,
            target: *target,
            solvable,
            difficulty,
            rules: *rules,
            max_card,
            school,
        })
    }
}

pub fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |given| {
        all.iter()
            .copied()
            .find(|&one| name(one).eq_ignore_ascii_case(&given))
            .ok_or("not one of them")
    })
}
