//! `point24 deal`.

use std::path::PathBuf;

use common::Seed;
use ui::{
    games::point24::dealing::Deal,
    say,
    text::{prefs::Prefs, style},
};

use super::flags::Deck;
use crate::{
    commands::{args, setup},
    failure::Result,
    storage::files::{self, Existing},
    terminal::out,
};

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// How many different hands to deal
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Fix the hands [default: a fresh seed, which is shown]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
    #[command(flatten)]
    deck: Deck,
    /// Write a worksheet to print, with its answers on a page of their own
    #[arg(long, value_name = "FILE", value_parser = args::real_file())]
    html: Option<PathBuf>,
    /// Let --html replace a file that exists
    #[arg(long)]
    force: bool,
}

const EXAMPLES: &str = "\
Examples:
  point24 deal --school --html worksheet.html
  point24 deal --count 100 --rules countdown --seed 7 --json";

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let config = args.deck.options().config(prefs)?;
    let deal = Deal::new(prefs, &config, args.count as usize, setup::seed(prefs, args.seed)?)?;
    if let Some(path) = &args.html {
        files::write(path, deal.html(prefs).as_bytes(), Existing::by_force(args.force))?;
    }
    match &args.html {
        _ if prefs.is_json() => deal.hands.iter().try_for_each(out::json),
        Some(path) => {
            out::line(style::wrap(&say!(prefs, "point24-sheet-written", file = path.display())))
        }
        None => out::line(deal.text(prefs)),
    }
}
