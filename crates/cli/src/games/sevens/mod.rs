//! Sevens, the card game.

use sevens_core::{Rules, SevensGame};
use ui::{games::sevens::setup::Options, text::Prefs};

use crate::{commands::GameFlags, failure::Result};

#[derive(clap::Args)]
pub struct Flags {
    /// What a player who cannot play does
    #[arg(long, default_value = "taiwan", ignore_case = true)]
    rules: RuleSet,
    /// Play a match of so many deals, won by the lowest total
    #[arg(long, value_name = "N", default_value_t = 1)]
    deals: usize,
    /// The hands of the first deal, by seat: "S1 S2 .../H1 H2 .../.../..."
    #[arg(long, value_name = "HANDS")]
    deal: Option<String>,
    /// How many play Fan Tan, bots included: 3 to 8 [default: as --players, or 4]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RuleSet {
    /// Covers a card, which counts against them; four players
    Taiwan,
    /// Passes, and the first empty hand wins; three to eight players
    #[value(alias = "fantan")]
    FanTan,
}

impl GameFlags for SevensGame {
    type Flags = Flags;

    const COMMAND: &'static str = "sevens";

    fn options(_: &Prefs, flags: &Flags) -> Result<Options> {
        let rules = match flags.rules {
            RuleSet::Taiwan => Rules::Taiwan,
            RuleSet::FanTan => Rules::FanTan,
        };
        Ok(Options {
            rules,
            deals: Some(flags.deals),
            deal: flags.deal.clone(),
            seats: flags.seats,
        })
    }
}
