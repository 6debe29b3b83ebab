//! What Pac-Man's bots and a new game cost, in raw draws of the generator.

use std::hint::black_box;

use common::{Bot, Game, Seat, Seed};
use pacman_core::{Config, GreedyBot, PacmanGame, SearchBot};
use parlor_bench::race;

fn draws() -> impl FnMut() -> u64 {
    let mut rng = Seed::new(1).chance();
    move || {
        black_box((0..10_000).fold(0, |sum, _| sum ^ rng.next_u64()));
        10_000
    }
}

/// Plays the default game to its end, and gives the number of ticks.
fn play(config: &Config, bot: &mut impl Bot<PacmanGame>) -> u64 {
    let seed = Seed::new(1);
    let mut game = PacmanGame::new(config, seed).unwrap();
    let mut ticks = 0;
    while let Some(action) = bot.choose(game.view(Seat::FIRST), &mut seed.bot(Seat::FIRST, ticks)) {
        game.apply(Seat::FIRST, action).unwrap();
        ticks += 1;
    }
    ticks
}

fn main() {
    let config = Config::default();
    let start = || {
        black_box(PacmanGame::new(black_box(&config), Seed::new(1)).unwrap());
        1
    };
    race(|| (0..1000).map(|_| start()).sum(), draws()).print_cost("Pac-Man, a new game", "draws");

    let mut greedy = GreedyBot::default();
    race(|| play(&config, &mut greedy), draws()).print_cost("Pac-Man, a greedy decision", "draws");
    let mut search = SearchBot::default();
    race(|| play(&config, &mut search), draws()).print_cost("Pac-Man, a search decision", "draws");
}
