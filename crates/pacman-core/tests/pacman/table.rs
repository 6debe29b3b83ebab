//! Short ways to set up and play a game.

use pacman_core::{
    Action, Config, Event, Ghost, PacmanGame, Point, View,
    common::{Bot, Game, Seat, Seed},
};

/// The first level's ghosts leave their cages this many ticks apart.
pub const RELEASE_GAP: u32 = 32;

pub fn config(maze: &str) -> Config {
    Config::default().with_mazes([maze.parse().unwrap()])
}

pub fn xy(point: Point) -> (u8, u8) {
    (point.x(), point.y())
}

#[derive(Clone)]
pub struct Table {
    pub game: PacmanGame,
    seed: Seed,
}

impl Table {
    pub fn new(maze: &str) -> Self {
        Self::with(&config(maze), 0)
    }

    pub fn with(config: &Config, seed: u64) -> Self {
        let seed = Seed::new(seed);
        Self { game: PacmanGame::new(config, seed).unwrap(), seed }
    }

    pub fn view(&self) -> View<'_> {
        self.game.view(Seat::FIRST)
    }

    pub fn ghost(&self, number: usize) -> Ghost {
        self.view().ghosts().nth(number).unwrap()
    }

    pub fn reason(&self) -> Option<&'static str> {
        self.game.outcome().map(|outcome| outcome.reason())
    }

    pub fn act(&mut self, action: Action) -> Vec<Event> {
        self.game.apply(Seat::FIRST, action).unwrap().into_iter().collect()
    }

    /// Plays a tick for each of `keys`: `wasd`, or `.` to wait.
    pub fn play(&mut self, keys: &str) -> Vec<Event> {
        let mut events = Vec::new();
        for key in keys.chars() {
            events.extend(self.act(self.game.read(Seat::FIRST, &key.to_string()).unwrap()));
        }
        events
    }

    pub fn wait(&mut self, ticks: u32) -> Vec<Event> {
        self.play(&".".repeat(ticks as usize))
    }

    /// Lets a bot play one tick, unless the game is over.
    pub fn ask(&mut self, bot: &mut impl Bot<PacmanGame>) -> Option<Vec<Event>> {
        let mut rng = self.seed.bot(Seat::FIRST, self.view().ticks().into());
        bot.choose(self.view(), &mut rng).map(|action| self.act(action))
    }

    pub fn finish(mut self, bot: &mut impl Bot<PacmanGame>) -> Self {
        while self.ask(bot).is_some() {}
        self
    }
}
