//! What Pac-Man's bots and a new game cost, in raw draws of the generator.

use std::hint::black_box;

use common::{Bot, Game, Seat, Seed};
use pacman_core::{Config, GreedyBot, PacmanGame, SearchBot};
use parlor_bench::{race, raw_draws};

const DRAWS: &str = "raw draws";

/// Plays a game to its end, and gives the number of ticks.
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
    race(|| (0..1000).map(|_| start()).sum(), raw_draws).print_cost("Pac-Man, a new game", DRAWS);

    let mut greedy = GreedyBot::default();
    race(|| play(&config, &mut greedy), raw_draws).print_cost("Pac-Man, a greedy decision", DRAWS);
    let open = (".".repeat(255) + "\n").repeat(255).replacen("......", "PG.G.G", 1);
    let open = config.clone().with_mazes(open.parse());
    race(|| play(&open, &mut greedy), raw_draws).print_cost("Pac-Man, the same in 255×255", DRAWS);

    let mut search = SearchBot::default();
    race(|| play(&config, &mut search), raw_draws).print_cost("Pac-Man, a search decision", DRAWS);
}
