//! What a sample of Sevens costs, and what a decision costs its bots.

use std::hint::black_box;

use common::{Bot, Game, Sample, Seed, View};
use parlor_bench::{race, raw_draws};
use sevens_core::{Config, GreedyBot, SearchBot, SevensGame};

const DRAWS: &str = "raw draws";

/// The positions of a few greedy deals in which there is a choice, with the turn that each is at.
fn choices() -> Vec<(u64, SevensGame)> {
    let mut positions = Vec::new();
    for seed in (0..8).map(Seed::new) {
        let mut game = SevensGame::new(&Config::default(), seed).unwrap();
        for ply in 0.. {
            let Some(seat) = game.deal().turn() else { break };
            if game.deal().legal_actions().len() > 1 {
                positions.push((ply, game.clone()));
            }
            let action = GreedyBot.choose(game.view(seat), &mut seed.bot(seat, ply)).unwrap();
            game.apply(seat, action).unwrap();
        }
    }
    positions
}

fn decide(bot: &mut impl Bot<SevensGame>, positions: &[(u64, SevensGame)]) -> u64 {
    for (ply, game) in positions {
        let seat = game.deal().turn().unwrap();
        black_box(bot.choose(game.view(seat), &mut Seed::new(1).bot(seat, *ply)));
    }
    positions.len() as u64
}

fn sample(positions: &[(u64, SevensGame)]) -> u64 {
    let mut rng = black_box(Seed::new(1)).chance();
    for (_, game) in positions {
        black_box(SevensGame::sample(&game.view(game.deal().turn().unwrap()), &mut rng));
    }
    positions.len() as u64
}

/// Shuffles and plays deals at random, as cheaply as the game allows: with one stream for them all.
fn random_deals() -> u64 {
    const DEALS: u64 = 100;
    let (config, mut rng) = (Config::default(), black_box(Seed::new(1)).chance());
    for _ in 0..DEALS {
        let mut game = SevensGame::new(&config, Seed::new(rng.next_u64())).unwrap();
        while let Some(seat) = game.deal().turn() {
            game.apply(seat, game.view(seat).random_action(&mut rng).unwrap()).unwrap();
        }
        black_box(game.outcome());
    }
    DEALS
}

fn main() {
    let mut positions = choices();
    race(|| sample(&positions), random_deals).print_speedup("Sevens, a sample", "a random deal");
    race(|| decide(&mut GreedyBot, &positions), raw_draws)
        .print_cost("Sevens, a greedy decision", DRAWS);

    let mut search = SearchBot::default();
    race(|| decide(&mut search, &positions), raw_draws)
        .print_cost("Sevens, a search decision", DRAWS);

    // The first round leaves the most to play out, so its decisions are the slowest.
    positions.retain(|&(ply, _)| ply < 4);
    race(|| decide(&mut search, &positions), raw_draws)
        .print_cost("Sevens, an opening search decision", DRAWS);
}
