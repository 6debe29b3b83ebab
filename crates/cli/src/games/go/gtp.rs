//! The flags of `board go gtp`.

use board_core::go::{KoRule, RuleSet, Rules, SearchBot, gtp::Engine};
use common::{Level, Seed};
use ui::text::Prefs;

use super::flags;
use crate::{commands::setup, failure::Result, protocols::gtp};

#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, ignore_case = true, default_value_t, value_parser = flags::rule_sets())]
    rules: RuleSet,
    /// Which repetitions are barred [default: by the rules]
    #[arg(long, ignore_case = true, value_parser = flags::ko_rules())]
    ko: Option<KoRule>,
    /// The playouts for a move, unless the clock allows fewer [default: 3000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    /// How well it plays, from 1 to 8
    #[arg(long, value_name = "1..8", conflicts_with = "nodes")]
    level: Option<Level>,
    /// Fix its moves [default: a fresh seed]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let book = Rules::new(args.rules);
    let by_nodes = args.nodes.map(|nodes| SearchBot::with_nodes(nodes.into()));
    let bot = by_nodes.or(args.level.map(SearchBot::at_level)).unwrap_or_default();
    let seed = setup::seed(prefs, args.seed)?;
    gtp::serve(prefs, Engine::new(book.with_ko(args.ko.unwrap_or(book.ko())), bot, seed))
}
