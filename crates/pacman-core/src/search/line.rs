//! A line of play, and what it is worth.

use core::mem;

use common::{Rng, Seed};

use crate::{
    action::Action,
    direction::Direction,
    event::Event,
    ghost::Mode,
    maze::Distances,
    rules::{Board, Stage},
};

// What things are worth to the bot, in pellets. It plays to win first, and for points second.
const BIG_PELLET: f32 = 0.5;
const PER_GHOST_POINT: f32 = 0.02;
const FRUIT: f32 = 4.0;
pub(super) const PER_HEALTH: f32 = 4.0;
const CLEARED: f32 = 30.0;
const CAUGHT: f32 = 300.0;
/// The cost of ending a tick beside a hunting ghost, where one wrong guess would hurt.
const CLOSE_CALL: f32 = 2.0;
/// The cost of each step between the start of a line and its first pellet.
const PER_IDLE_STEP: f32 = 0.25;

/// One way that the next ticks might go.
#[derive(Clone, Debug)]
pub(super) struct Line {
    pub board: Board,
    pub whims: Rng,
    /// The discounted worth of what has happened.
    worth: f32,
    /// The worth, less the way still to go if no pellet has been eaten yet.
    pub promise: f32,
    has_eaten: bool,
}

impl Line {
    pub fn new(board: Board) -> Self {
        Self { board, whims: Seed::default().chance(), worth: 0.0, promise: 0.0, has_eaten: false }
    }

    /// Becomes a copy of `other` in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        let mut board = mem::take(&mut self.board);
        board.copy_from(&other.board);
        *self = Self { board, whims: other.whims.clone(), ..*other };
    }

    pub fn play(&mut self, stage: Stage<'_>, action: Action, weight: f32, food: &Distances) {
        let Self { board, whims, .. } = self;
        let (health, pellets, mut gain) = (board.health, board.pellets.left(), 0.0);
        board.tick(stage, action, whims, &mut |event| gain += worth(event));
        gain += PER_HEALTH * (f32::from(board.health) - f32::from(health));
        if board.is_lost() {
            gain -= CAUGHT;
        } else if is_close_call(stage, board) {
            gain -= CLOSE_CALL;
        }
        self.worth += weight * gain;

        self.has_eaten |= board.pellets.left() < pellets;
        let mut steps_to_go = 0;
        if !self.has_eaten {
            self.worth -= PER_IDLE_STEP;
            steps_to_go = food.get(board.pacman.at).unwrap_or(0);
        }
        self.promise = self.worth - PER_IDLE_STEP * f32::from(steps_to_go);
    }
}

fn worth(event: Event) -> f32 {
    match event {
        Event::Pellet { .. } => 1.0,
        Event::BigPellet { .. } => BIG_PELLET,
        Event::GhostEaten { points, .. } => PER_GHOST_POINT * points as f32,
        Event::FruitEaten { .. } => FRUIT,
        Event::LevelCleared { .. } => CLEARED,
        _ => 0.0,
    }
}

fn is_close_call(stage: Stage<'_>, board: &Board) -> bool {
    let here = &stage.maze.grid[board.pacman.at];
    let beside = Direction::ALL.map(|way| here.toward(way));
    let mut hunters = board.ghosts.iter().filter(|ghost| ghost.mode == Mode::Hunting);
    hunters.any(|ghost| beside.contains(&ghost.walker.at))
}
