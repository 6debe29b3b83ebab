//! Reviews every game of a PGN file: `cargo run --release --example review_pgn games.pgn`.

use std::{env, error::Error, fs::File};

use arena::review::Reviewer;
use board_core::chess::{ChessGame, pgn};
use common::GameTree;

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a PGN file")?;
    let reviewer = Reviewer::<ChessGame>::new(None);
    for entry in pgn::Reader::new(File::open(path)?) {
        let tree = GameTree::from(entry?.into_game()?);
        println!("{}", tree.players().join(" - "));
        for judged in reviewer.review(&tree)?.moves() {
            if let Some(fault) = judged.fault() {
                println!("  {}: {}, {fault}", judged.played().action(), judged.grade());
            }
        }
    }
    Ok(())
}
