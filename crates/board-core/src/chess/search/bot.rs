use core::ops::ControlFlow;

use common::{Bot, Level, Rng, Seed};

use super::{
    analysis::{Analysis, Limits},
    engine::Engine,
    handicap::Handicap,
    rating::Rating,
    repertoire,
};
use crate::chess::{
    game::{Action, ChessGame, View},
    history::History,
};

const DEFAULT_LEVEL: Level = Level::new(4).unwrap();
/// The noise in the evaluation at full strength, just enough to make games differ by their seed.
const LEAST_NOISE: u32 = 4;
/// The bot agrees to a draw when it thinks that it stands worse than this.
const DRAW_SCORE: i32 = -40;

/// An opponent that searches a fixed number of positions, and keeps nothing between moves.
///
/// It claims a draw unless it stands better. It accepts one when it stands worse, or knows from the
/// endgame tables that the game is drawn.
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
    rating: Option<Rating>,
    /// Made at the first move, and kept only to save allocating it again.
    engine: Option<Engine>,
}

impl Default for SearchBot {
    /// Level 4.
    fn default() -> Self {
        Self::at_level(DEFAULT_LEVEL)
    }
}

impl SearchBot {
    /// A bot that plays its best within this many positions a move.
    pub fn with_nodes(nodes: u64) -> Self {
        Self { nodes, rating: None, engine: None }
    }

    /// A bot of about this rating. It opens with main lines, and errs as [`Limits::with_rating`]
    /// describes.
    pub fn rated(rating: Rating) -> Self {
        Self { nodes: rating.nodes(), rating: Some(rating), engine: None }
    }

    /// A bot with [the level's rating](Rating::of_level).
    pub fn at_level(level: Level) -> Self {
        Self::rated(Rating::of_level(level))
    }

    /// The engine, with no memory of an earlier move.
    fn fresh_engine(&mut self) -> &mut Engine {
        let table_bytes = (self.nodes.clamp(1 << 10, 1 << 21) * 16) as usize;
        self.engine.iter_mut().for_each(Engine::clear);
        self.engine.get_or_insert_with(|| Engine::with_table_bytes(table_bytes))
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
        let (limits, seed) = (Limits::default().with_nodes(self.nodes), rng.next_u64());
        let limits = match self.rating {
            Some(rating) => limits.with_rating(rating, Seed::new(seed)),
            None => Limits {
                handicap: Handicap { seed, noise: LEAST_NOISE, ..Handicap::NONE },
                ..limits
            },
        };
        self.fresh_engine().search_with(history, &limits, stop, |_| ControlFlow::Continue(()))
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
        let known_moves = self.rating.map_or(0, Rating::known_moves);
        if let Some(mv) = repertoire::choose(view.position(), known_moves, rng) {
            return Some(Action::Move(mv));
        }
        let analysis = self.analyse_until(view.history(), rng, stop)?;
        let wants_draw = analysis.score < DRAW_SCORE || analysis.is_exact && analysis.score == 0;
        Some(if analysis.score <= 0 && view.history().claimable_draw().is_some() {
            Action::Claim
        } else if wants_draw && view.may_accept_draw() {
            Action::Draw
        } else {
            Action::Move(analysis.best_move())
        })
    }
}
