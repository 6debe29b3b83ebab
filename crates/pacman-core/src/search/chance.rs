//! Turns the worth of a line into a chance of winning.
//!
//! The search itself nearly always wins, which would make every step look as good as another. So
//! the chance is that of an average player who takes over at the end of the line. Ghosts touch that
//! player at random, at a fixed rate per pellet, and the game is won if health lasts.

use super::line::{Line, PER_HEALTH};
use crate::{maze::Maze, rules::Stage, view::View};

/// The pellets eaten per ghost's touch. It makes a new game 77% won; `GreedyBot` wins about 82%.
const PELLETS_PER_TOUCH: f64 = 335.0;

/// How a game stands before a step.
pub(super) struct Prospects {
    health: f64,
    damage: f64,
    /// The touches to expect before the game is won. An endless game looks one round of mazes ahead.
    touches: f64,
    is_last_maze: bool,
}

impl Prospects {
    pub fn new(view: View<'_>) -> Self {
        let Stage { config, level, .. } = view.stage;
        let later = &config.mazes()[if config.is_endless() { 0 } else { level as usize }..];
        let food = |maze: &Maze| f64::from(maze.pellets() + maze.big_pellets());
        let pellets = f64::from(view.pellets()) + later.iter().map(food).sum::<f64>();
        Self {
            health: view.health().into(),
            damage: config.damage().into(),
            touches: pellets / PELLETS_PER_TOUCH,
            is_last_maze: later.is_empty(),
        }
    }

    pub fn chance_after(&self, line: &Line) -> f64 {
        if line.board.is_lost() {
            return 0.0;
        }
        if self.damage == 0.0 || self.is_last_maze && line.board.is_cleared() {
            return 1.0;
        }
        // What the line gains counts as health.
        self.chance_with(self.health + f64::from(line.promise / PER_HEALTH))
    }

    /// The chance after a line that neither gains nor loses.
    pub fn chance_now(&self) -> f64 {
        self.chance_with(self.health)
    }

    /// The chance of winning with this health, by a logistic approximation to a Poisson count.
    fn chance_with(&self, health: f64) -> f64 {
        let to_spare = health / self.damage - 0.5 - self.touches;
        1.0 / (1.0 + libm::exp(-1.7 * to_spare / libm::sqrt(self.touches + 0.1)))
    }
}
