//! A seeded simulation: how much does a rule of thumb gain over random play in Sevens?
//!
//!     cargo run --release --example simulation

use arena::{Entrant, Rotation, Simulation};
use common::Seed;
use sevens_core::{Config, GreedyBot, SevensGame};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut entrants = vec![Entrant::<SevensGame>::bot("greedy", GreedyBot)];
    entrants.resize(4, Entrant::random());

    let summary = Simulation::new(Config::default(), Seed::new(7), entrants)
        .with_games(100_000)
        .with_rotation(Rotation::EachGame)
        .run()?;

    for player in summary.players() {
        let (name, share, bounds) = (player.name(), player.win_share(), player.win_share_95());
        println!("{name:<10} wins {share:.3} ({:.3} to {:.3})", bounds.low, bounds.high);
    }
    println!("digest {:016x}, on any machine and any number of threads", summary.digest());
    Ok(())
}
