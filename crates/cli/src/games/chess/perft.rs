//! `board chess perft`.

use board_core::chess::Position;
use serde_json::{Map, json};
use ui::{
    games::chess::setup,
    say,
    text::{Prefs, style},
};

use crate::{failure::Result, terminal::out};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  board chess perft 6\n  \
    board chess perft 3 --divide --fen \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"")]
pub struct Args {
    /// How many plies to go
    depth: u8,
    /// The position [default: the start]
    #[arg(long)]
    fen: Option<String>,
    /// Read the castling rights in --fen as Chess960's
    #[arg(long, requires = "fen")]
    chess960: bool,
    /// Give the count for each first move too
    #[arg(long)]
    divide: bool,
}

pub fn run(prefs: &Prefs, args: &Args) -> Result {
    let position = match &args.fen {
        Some(fen) => {
            let (position, repairs) = setup::read_fen(prefs, fen, args.chess960)?;
            repairs.iter().for_each(|repair| out::warn(prefs, repair));
            position
        }
        None => Position::default(),
    };
    let shares = if args.divide { position.divide(args.depth) } else { Vec::new() };
    let nodes = match &shares[..] {
        [] => position.perft(args.depth),
        shares => shares.iter().map(|(_, nodes)| nodes).sum(),
    };
    if prefs.is_json() {
        let mut reply = json!({"nodes": nodes});
        if args.divide {
            let shares = shares.iter().map(|&(mv, nodes)| (mv.to_string(), nodes.into()));
            reply["moves"] = shares.collect::<Map<_, _>>().into();
        }
        return out::json(&reply);
    }
    // Print as other engines do, so that the two lists can be compared line by line.
    shares.iter().try_for_each(|(mv, nodes)| out::line(format!("{mv}: {nodes}")))?;
    out::line(say!(prefs, "chess-perft", depth = args.depth, nodes = style::count(nodes)))
}
