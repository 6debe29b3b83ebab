//! A maze is refused, or survives its text and can be played by every bot.

#![no_main]

use common::{Bot, Game, RandomBot, Seat, Seed};
use pacman_core::{Config, GreedyBot, Maze, PacmanGame, SearchBot, Tile};
use std::sync::LazyLock;

static SHORT: LazyLock<Config> = LazyLock::new(|| Config::default().with_max_ticks(100));

fn play(config: &Config, mut bot: impl Bot<PacmanGame>) {
    let (seed, seat) = (Seed::new(0), Seat::FIRST);
    let (mut game, mut rng) = (PacmanGame::new(config, seed).unwrap(), seed.bot(seat, 0));
    while let Some(action) = bot.choose(game.view(seat), &mut rng) {
        game.apply(seat, action).unwrap();
        let view = game.view(seat);
        assert_eq!(view.tile(view.pacman()), Some(Tile::Floor));
        assert!(view.ghosts().all(|ghost| view.tile(ghost.at()) != Some(Tile::Wall)));
    }
    assert!(game.outcome().is_some());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(maze) = text.parse::<Maze>() else { return };
    let again: Maze = maze.to_string().parse().unwrap();
    assert_eq!((again.width(), again.height()), (maze.width(), maze.height()));
    assert_eq!(again, maze);

    let config = SHORT.clone().with_mazes([maze, again]);
    play(&config, RandomBot);
    play(&config, GreedyBot::default());
    play(&config, SearchBot::with_nodes(10));
});
