use common::{Events, Game, Outcome, Rng, Sample, Score, Seat, Seed, Turn};

use crate::{
    action::{Action, ActionError},
    config::{Config, ConfigError},
    event::Event,
    rules::{Board, Stage},
    view::View,
};

/// A game of Pac-Man for one seat, from its first maze to its last.
///
/// Its outcome's reason is `cleared` (a win), `caught` or `tick_limit`, and its score is Pac-Man's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PacmanGame {
    config: Config,
    level: u32,
    /// The ticks played in all mazes.
    ticks: u32,
    board: Board,
    chance: Rng,
}

impl PacmanGame {
    /// The mazes and the rules of this game.
    pub fn config(&self) -> &Config {
        &self.config
    }

    fn has_next_level(&self) -> bool {
        self.config.is_endless() || (self.level as usize) < self.config.mazes().len()
    }

    #[inline]
    fn is_over(&self) -> bool {
        self.board.is_cleared() || self.board.is_lost() || self.ticks == self.config.max_ticks()
    }
}

impl Game for PacmanGame {
    const NAME: &'static str = "pacman";

    type Config = Config;
    type ConfigError = ConfigError;
    type Action = Action;
    type View<'a> = View<'a>;
    type Event = Event;
    type Events = Events<Event>;
    type Error = ActionError;

    fn new(config: &Config, seed: Seed) -> Result<Self, ConfigError> {
        config.validate()?;
        let board = Board::new(config);
        Ok(Self {
            config: config.clone(),
            level: config.first_level(),
            ticks: 0,
            board,
            chance: seed.chance(),
        })
    }

    fn seats(&self) -> usize {
        1
    }

    #[inline]
    fn turn(&self) -> Turn {
        if self.is_over() { Turn::Over } else { Turn::Seat(Seat::FIRST) }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View<'_> {
        let stage = Stage::new(&self.config, self.level);
        View { stage, board: &self.board, ticks: self.ticks, seat, may_act: self.may_act(seat) }
    }

    #[inline]
    fn apply(&mut self, seat: Seat, action: Action) -> Result<Events<Event>, ActionError> {
        if self.is_over() {
            return Err(ActionError::GameOver);
        }
        if seat != Seat::FIRST {
            return Err(ActionError::NotYourTurn);
        }
        let stage = Stage::new(&self.config, self.level);
        if let Action::Step(way) = action {
            self.board.check_step(stage.maze, way)?;
        }

        let mut events = Events::new();
        self.ticks += 1;
        self.board.tick(stage, action, &mut self.chance, &mut |event| events.push(event));
        if self.board.is_cleared() && self.has_next_level() {
            self.level = self.level.saturating_add(1);
            self.board.enter(Stage::new(&self.config, self.level));
        }
        Ok(events)
    }

    fn outcome(&self) -> Option<Outcome> {
        let (winner, reason) = match &self.board {
            _ if !self.is_over() => return None,
            board if board.is_cleared() => (Some(Seat::FIRST), "cleared"),
            board if board.is_lost() => (None, "caught"),
            _ => (None, "tick_limit"),
        };
        let score = Score::new(self.board.score.try_into().unwrap_or(i64::MAX));
        Some(Outcome::new(winner, [score], reason))
    }

    fn can_be_won(&self) -> bool {
        !self.config().is_endless()
    }

    /// Reads an action's name, or the key `w`, `a`, `s`, `d` or `.`, in either case.
    fn read(&self, _: Seat, text: &str) -> Result<Action, ActionError> {
        Action::from_typed(&common::text::tidy(text))
    }
}

/// Only the random choices of the ghosts and the fruit are hidden, and a sample draws them afresh.
impl Sample for PacmanGame {
    fn sample(view: &View<'_>, rng: &mut Rng) -> Self {
        Self {
            config: view.stage.config.clone(),
            level: view.level(),
            ticks: view.ticks(),
            board: view.board.clone(),
            chance: Seed::new(rng.next_u64()).chance(),
        }
    }
}
