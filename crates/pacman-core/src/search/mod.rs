//! Looks ahead under the real rules, against guesses at the ghosts' whims.
//!
//! For each guess and each first action, a beam search finds Pac-Man's best line. The action whose
//! lines are best over all the guesses is played.

mod beam;
mod chance;
mod line;
mod values;

use core::mem;

use common::{Bot, Level, Rng, Seed};

use self::{beam::Beam, line::Line};
use crate::{
    action::Action,
    direction::Exits,
    game::PacmanGame,
    maze::{Distances, Spot},
    rules::{Board, Stage},
    view::View,
};

/// The ticks looked at in a decision, by level.
const NODES: [u64; 8] = [10, 25, 60, 150, 400, 1_000, 2_500, 6_000];
const DEFAULT_LEVEL: usize = 6;

/// What a tick's gain is worth beside the same gain a tick sooner.
const DISCOUNT: f32 = 0.92;

/// Plays by looking ahead. It sees only the view, so it has to guess the ghosts' whims.
///
/// The same view, stream and budget give the same action, but which one may change between
/// releases as the bot improves.
#[derive(Clone, Debug)]
pub struct SearchBot {
    nodes: u64,
    /// The tiles near enough to matter, and the steps from each of them to a pellet.
    near: Distances,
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
        Self {
            nodes,
            near: Distances::default(),
            food: Distances::default(),
            beam: Beam::default(),
            next: Beam::default(),
        }
    }

    /// A bot of this strength. The default is level 6.
    pub fn at_level(level: Level) -> Self {
        Self::with_nodes(level.of(NODES))
    }

    /// Finds the way to a pellet from each tile within `depth` steps of Pac-Man. None of those ways
    /// strays more than twice that past his nearest pellet, so the rest of the maze is left alone.
    fn find_food(&mut self, view: View<'_>, depth: u64) {
        let (grid, board, mut nearest) = (&view.maze().grid, view.board, None);
        let is_too_far = |spot, steps: u16| {
            nearest = nearest.or(board.pellets.contains(spot).then_some(steps));
            nearest.is_some_and(|nearest| u64::from(steps - nearest) >= 2 * depth)
        };
        self.near.flood_until(grid, [board.pacman.at], |spot| grid[spot].exits, is_too_far);
        let food = self.near.reached().iter().copied().filter(|&spot| board.pellets.contains(spot));
        let exits = |spot: Spot| {
            if self.near.get(spot).is_some() { grid[spot].exits } else { Exits::default() }
        };
        self.food.flood(grid, food, exits);
    }

    /// The worth of the best line that starts with `first`, under the whims of `root`, and what
    /// `measure` makes of that line.
    fn best_line<T: Default>(
        &mut self,
        stage: Stage<'_>,
        root: &Line,
        first: Action,
        effort: Effort,
        measure: impl Fn(&Line) -> T,
    ) -> (f32, T) {
        self.next.clear();
        self.next.push_copy(root).play(stage, first, 1.0, &self.food);
        let (mut weight, mut best_ended) = (1.0, (f32::MIN, T::default()));
        for depth in 1..=effort.depth {
            mem::swap(&mut self.beam, &mut self.next);
            self.next.clear();
            weight *= DISCOUNT;
            for line in self.beam.best(effort.width) {
                if depth == effort.depth || line.board.is_cleared() || line.board.is_lost() {
                    if line.promise > best_ended.0 {
                        best_ended = (line.promise, measure(line));
                    }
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
        let effort = Effort::within(self.nodes, view.board);
        self.find_food(view, effort.depth);

        let mut totals = [0.0; 5];
        let mut root = Line::new(view.board.clone());
        for _ in 0..effort.guesses {
            root.whims = Seed::new(rng.next_u64()).chance();
            for (total, action) in totals.iter_mut().zip(view.actions()) {
                *total += self.best_line(view.stage, &root, action, effort, |_| ()).0;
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
