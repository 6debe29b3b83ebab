//! The Go Text Protocol, version 2: Parlor as an engine, and other engines as players.

mod clock;
mod commands;
mod line;
mod seat;

use std::io;

use board_core::go::{KoRule, RuleSet, Rules, SearchBot};
use cli::{Input, Result, out};
use common::{Level, Seed};

pub use seat::GtpPlayer;

use super::options;
use commands::Engine;
use line::Request;

#[derive(clap::Args)]
pub struct Args {
    /// The rule set
    #[arg(long, ignore_case = true, default_value_t, value_parser = options::rule_sets())]
    rules: RuleSet,
    /// Which repetitions are barred [default: by the rules]
    #[arg(long, ignore_case = true, value_parser = options::ko_rules())]
    ko: Option<KoRule>,
    /// The playouts for a move, unless the clock allows fewer [default: 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    nodes: Option<u32>,
    /// How well it plays, from 1 to 8
    #[arg(long, value_name = "1..8", conflicts_with = "nodes")]
    level: Option<Level>,
    /// Fix its moves [default: a fresh seed]
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

pub fn run(args: &Args) -> Result {
    let book = Rules::new(args.rules);
    let by_nodes = args.nodes.map(|nodes| SearchBot::with_nodes(nodes.into()));
    let bot = by_nodes.or(args.level.map(SearchBot::at_level)).unwrap_or_default();
    let seed = args.seed.map_or_else(cli::fresh_seed, Ok)?;
    let mut engine = Engine::new(book.with_ko(args.ko.unwrap_or(book.ko())), bot, seed);
    loop {
        let input = cli::read_line(&mut io::stdin().lock());
        let request = match input {
            Input::End => return Ok(()),
            Input::TooLong => {
                out::line(line::response(None, Err("line longer than 64 KiB")))?;
                continue;
            }
            Input::Line(line) => Request::read(&line),
        };
        if let Some(Request { id, command, arguments }) = request {
            let answer = engine.answer(&command, &arguments);
            out::line(line::response(id.as_deref(), answer.as_deref().map_err(String::as_str)))?;
            if command == "quit" {
                return Ok(());
            }
        }
    }
}
