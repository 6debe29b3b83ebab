//! Looks ahead under the real rules, against guesses at the ghosts' whims.
//!
//! For each guess and each first action, a beam search finds Pac-Man's best line. The action whose
//! lines are best over all the guesses is played.

use alloc::vec::Vec;
use core::mem;

use common::{Bot, Level, Rng, Seed};

use crate::{
    action::Action,
    direction::Direction,
    event::Event,
    game::PacmanGame,
    ghost::Mode,
    maze::Distances,
    rules::{Board, Stage},
    view::View,
};

/// The ticks looked at in a decision, by level.
const NODES: [u64; 8] = [10, 25, 60, 150, 400, 1_000, 2_500, 6_000];
const DEFAULT_LEVEL: usize = 6;

// What things are worth to the bot, in pellets. It plays to win first, and for points second.
const BIG_PELLET: f32 = 0.5;
const PER_GHOST_POINT: f32 = 0.02;
const FRUIT: f32 = 4.0;
const PER_HEALTH: f32 = 4.0;
const CLEARED: f32 = 30.0;
const CAUGHT: f32 = 300.0;
/// The cost of ending a tick beside a hunting ghost, where one wrong guess would hurt.
const CLOSE_CALL: f32 = 2.0;
/// The cost of each step between the start of a line and its first pellet.
const PER_IDLE_STEP: f32 = 0.25;
/// What a tick's gain is worth beside the same gain a tick sooner.
const DISCOUNT: f32 = 0.92;

/// Plays by looking ahead. It sees only the view, so it has to guess the ghosts' whims.
///
/// The same view, stream and budget give the same action, but which one may change between
/// releases as the bot improves.
#[derive(Clone, Debug)]
pub struct SearchBot {
    nodes: u64,
    food: Distances,
    beam: Beam,
    next: Beam,
}

impl Default for SearchBot {
    fn default() -> Self {
        Self::with_nodes(NODES[DEFAULT_LEVEL - 1])
    }
}

impl SearchBot {
    /// A bot that looks at about `nodes` ticks for each decision.
    pub fn with_nodes(nodes: u64) -> Self {
        Self { nodes, food: Distances::default(), beam: Beam::default(), next: Beam::default() }
    }

    /// A bot of this strength. The default is level 6.
    pub fn at_level(level: Level) -> Self {
        Self::with_nodes(level.of(NODES))
    }

    /// The worth of the best line that starts with `first`, if the ghosts' whims are `guess`.
    fn best_line(&mut self, stage: Stage<'_>, root: &Line, first: Action, effort: Effort) -> f32 {
        self.next.clear();
        self.next.push_copy(root).play(stage, first, 1.0, &self.food);
        let (mut weight, mut best_ended) = (1.0, f32::MIN);
        for depth in 1..=effort.depth {
            mem::swap(&mut self.beam, &mut self.next);
            self.next.clear();
            weight *= DISCOUNT;
            for line in self.beam.best(effort.width) {
                if depth == effort.depth || line.board.is_cleared() || line.board.is_lost() {
                    best_ended = best_ended.max(line.promise);
                    continue;
                }
                // Turning back is left to the next decision, which keeps the lines few and varied.
                let pacman = line.board.pacman;
                let heading = pacman.heading.filter(|_| depth > 1 || first != Action::Wait);
                for way in stage.maze.grid[pacman.at].exits.onward(heading) {
                    self.next.push_copy(line).play(stage, way.into(), weight, &self.food);
                }
            }
        }
        best_ended
    }
}

impl Bot<PacmanGame> for SearchBot {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        if !view.may_act {
            return None;
        }
        let grid = &view.maze().grid;
        self.food.flood(grid, view.food(), |spot| grid[spot].exits);
        let effort = Effort::within(self.nodes, view.board);

        let mut totals = [0.0; 5];
        let mut root = Line::new(view.board.clone());
        for _ in 0..effort.guesses {
            root.whims = Seed::new(rng.next_u64()).chance();
            for (total, action) in totals.iter_mut().zip(view.actions()) {
                *total += self.best_line(view.stage, &root, action, effort);
            }
        }
        let scored = view.actions().zip(totals);
        scored.min_by(|(_, one), (_, other)| other.total_cmp(one)).map(|(action, _)| action)
    }
}

/// How a budget of nodes is spent.
#[derive(Clone, Copy)]
struct Effort {
    depth: u64,
    width: usize,
    guesses: u64,
}

impl Effort {
    fn within(nodes: u64, board: &Board) -> Self {
        // A crowd of ghosts makes each node dearer, and there are three or four first actions.
        let per_action = nodes / (board.ghosts.len() as u64 / 8 + 1) / 7 * 2;
        let depth = (per_action.isqrt() * 5 / 4).clamp(1, 24);
        let width = (per_action / depth).isqrt().clamp(1, 8);
        Self { depth, width: width as usize, guesses: (per_action / depth / width).max(1) }
    }
}

/// One way that the next ticks might go.
#[derive(Clone, Debug)]
struct Line {
    board: Board,
    whims: Rng,
    /// The discounted worth of what has happened.
    worth: f32,
    /// The worth, less the way still to go if no pellet has been eaten yet.
    promise: f32,
    has_eaten: bool,
}

impl Line {
    fn new(board: Board) -> Self {
        Self { board, whims: Seed::default().chance(), worth: 0.0, promise: 0.0, has_eaten: false }
    }

    fn play(&mut self, stage: Stage<'_>, action: Action, weight: f32, food: &Distances) {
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

/// The lines of one depth. Their memory is used again and again.
#[derive(Clone, Debug, Default)]
struct Beam {
    lines: Vec<Line>,
    /// Which of `lines` are in use.
    order: Vec<usize>,
}

impl Beam {
    fn clear(&mut self) {
        self.order.clear();
    }

    fn push_copy(&mut self, line: &Line) -> &mut Line {
        let index = self.order.len();
        self.order.push(index);
        match self.lines.get_mut(index) {
            Some(spare) => {
                let mut board = mem::take(&mut spare.board);
                board.copy_from(&line.board);
                *spare = Line { board, whims: line.whims.clone(), ..*line };
            }
            None => self.lines.push(line.clone()),
        }
        &mut self.lines[index]
    }

    /// The `width` most promising lines.
    fn best(&mut self, width: usize) -> impl Iterator<Item = &Line> {
        let Self { lines, order } = self;
        if order.len() > width {
            order.sort_by(|&one, &other| lines[other].promise.total_cmp(&lines[one].promise));
        }
        order.iter().take(width).map(|&index| &lines[index])
    }
}
