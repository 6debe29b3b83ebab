use core::ops::ControlFlow;

use common::{Bot, Level, Rng};

use super::{
    analysis::{Analysis, Limits},
    engine::Engine,
    repertoire,
    state::Noise,
};
use crate::chess::{
    game::{Action, ChessGame, View},
    history::History,
};

/// By level: the positions searched for a move, the largest error of judgement in centipawns, how
/// many moves in a hundred are made without looking, and how many moves of the repertoire it knows.
const LEVELS: [(u64, u32, u32, u32); 8] = [
    (1, 300, 35, 2),
    (100, 220, 12, 3),
    (300, 150, 3, 4),
    (1_000, 90, 0, 5),
    (4_000, 50, 0, 6),
    (20_000, 20, 0, 7),
    (150_000, 6, 0, 7),
    (2_000_000, 4, 0, 7),
];
const DEFAULT_LEVEL: usize = 4;
/// Just enough to make games differ by their seed.
const LEAST_NOISE: u32 = 4;
/// The bot agrees to a draw when it thinks that it stands worse than this.
const DRAW_SCORE: i32 = -40;

/// An opponent that searches a fixed number of positions, and keeps nothing between moves.
///
/// It claims a draw unless it stands better, and accepts one when it stands worse.
///
/// ```
/// use board_core::chess::{ChessGame, Config, SearchBot};
/// use board_core::common::{Bot, Game, Level, Seat, Seed};
///
/// let seed = Seed::new(7);
/// let mut game = ChessGame::new(&Config::default(), seed)?;
/// let mut bot = SearchBot::at_level(Level::MIN);
/// let action = bot.choose(game.view(Seat::FIRST), &mut seed.bot(Seat::FIRST, 0)).unwrap();
/// game.apply(Seat::FIRST, action)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SearchBot {
    pub(super) nodes: u64,
    noise: u32,
    careless_percent: u32,
    known_moves: u32,
    /// Scratch space, made at the first move.
    pub(super) engine: Option<Engine>,
}

impl Default for SearchBot {
    /// Level 4.
    fn default() -> Self {
        Self::new(LEVELS[DEFAULT_LEVEL - 1])
    }
}

impl SearchBot {
    /// A bot that plays its best within this many positions a move.
    pub fn with_nodes(nodes: u64) -> Self {
        Self::new((nodes, LEAST_NOISE, 0, 0))
    }

    /// A bot of this level. It opens with main lines, and at a low level it misjudges positions
    /// and overlooks threats.
    pub fn at_level(level: Level) -> Self {
        Self::new(level.of(LEVELS))
    }

    fn new((nodes, noise, careless_percent, known_moves): (u64, u32, u32, u32)) -> Self {
        Self { nodes, noise, careless_percent, known_moves, engine: None }
    }

    /// The engine, with no memory of an earlier move.
    pub(super) fn fresh_engine(&mut self, noise: Noise) -> &mut Engine {
        let table_bytes = (self.nodes.clamp(1 << 10, 1 << 21) * 16) as usize;
        self.engine.iter_mut().for_each(Engine::clear);
        let engine = self.engine.get_or_insert_with(|| Engine::with_table_bytes(table_bytes));
        engine.noise = noise;
        engine
    }

    /// The line that this bot sees, or `None` if there is no legal move.
    pub fn analyse(&mut self, history: &History, rng: &mut Rng) -> Option<Analysis> {
        self.analyse_until(history, rng, &mut || false)
    }

    fn analyse_until(
        &mut self,
        history: &History,
        rng: &mut Rng,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<Analysis> {
        let noise = Noise { salt: rng.next_u64(), size: self.noise };
        let mut limits = Limits::default().with_nodes(self.nodes);
        if rng.below(100) < self.careless_percent {
            let legal = history.position().legal_moves();
            limits = limits.with_moves(legal.get(rng.below(legal.len() as u32) as usize));
        }
        self.fresh_engine(noise).search_with(history, &limits, stop, |_| ControlFlow::Continue(()))
    }
}

impl Bot<ChessGame> for SearchBot {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        self.choose_until(view, rng, &mut || false)
    }

    fn choose_until(
        &mut self,
        view: View<'_>,
        rng: &mut Rng,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<Action> {
        if !view.may_act() {
            return None;
        }
        if let Some(mv) = repertoire::choose(view.position(), self.known_moves, rng) {
            return Some(Action::Move(mv));
        }
        let analysis = self.analyse_until(view.history(), rng, stop)?;
        Some(if analysis.score <= 0 && view.history().claimable_draw().is_some() {
            Action::Claim
        } else if analysis.score < DRAW_SCORE && view.may_accept_draw() {
            Action::Draw
        } else {
            Action::Move(analysis.best_move())
        })
    }
}
