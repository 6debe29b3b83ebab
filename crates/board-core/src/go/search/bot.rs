use common::{Bot, Level, Rng};

use super::{
    Analysis, marking,
    root::{Ending, Plan, Search},
};
use crate::go::{Action, GoGame, Position, View};

/// The playouts for a move at each level, and the temperature in tenths.
const LEVELS: [(u64, u8); 8] =
    [(1, 16), (1, 9), (8, 6), (50, 3), (400, 0), (3_000, 0), (12_000, 0), (48_000, 0)];

/// An opponent: a tree search, in which a small network suggests moves and values positions.
///
/// It obeys the ko rule in force, passes when the game is settled and resigns when it is lost.
/// Its moves are fixed by its budget and its stream, but may improve between releases.
///
/// ```
/// use board_core::{common::Seed, go::{Position, RuleSet, SearchBot, Size}};
///
/// let position = Position::new(Size::square(5)?, RuleSet::Chinese);
/// let analysis = SearchBot::with_nodes(1000).analyse(&position, &mut Seed::new(1).chance());
/// assert_eq!(analysis.best_move().to_string(), "C3");
/// # Ok::<(), board_core::go::SizeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchBot {
    pub(super) playouts: u64,
    temperature_in_tenths: u8,
}

impl SearchBot {
    /// The level of the [default](Self::default) bot.
    pub const DEFAULT_LEVEL: Level = Level::new(6).expect("it is from 1 to 8");

    /// A bot that makes this many playouts for a move, from 1 to [`Search::MAX_PLAYOUTS`].
    pub fn with_nodes(playouts: u64) -> Self {
        Self { playouts: playouts.clamp(1, Search::MAX_PLAYOUTS), temperature_in_tenths: 0 }
    }

    /// A bot for a person to learn against. The lowest levels play plausible moves with no
    /// reading, and the highest make up to 48,000 playouts a move.
    pub fn at_level(level: Level) -> Self {
        let (playouts, temperature_in_tenths) = level.of(LEVELS);
        Self { playouts, temperature_in_tenths }
    }

    /// Finds a move for the player whose turn it is.
    pub fn analyse(&self, position: &Position, rng: &mut Rng) -> Analysis {
        self.analyse_until(position, rng, || false)
    }

    /// The same, but ends early once `stop` says so. It is asked between playouts.
    pub fn analyse_until(
        &self,
        position: &Position,
        rng: &mut Rng,
        stop: impl FnMut() -> bool,
    ) -> Analysis {
        self.search(position, self.plan(position), rng, stop)
    }

    /// Starts this bot's search with no playouts yet, for a caller that wants to watch or steer it.
    /// The bot's own move is the best one after [`playouts`](Self::playouts) of them.
    pub fn start<'a>(&self, position: &'a Position, rng: &mut Rng) -> Search<'a> {
        Search::with_plan(position, self.plan(position), rng)
    }

    /// How many playouts it makes for a move.
    pub fn playouts(&self) -> u64 {
        self.playouts
    }

    /// The same, but it captures the opponent's dead stones before it passes.
    pub fn clean_up_until(
        &self,
        position: &Position,
        rng: &mut Rng,
        stop: impl FnMut() -> bool,
    ) -> Analysis {
        let plan = Plan { ending: Ending::Captured, has_passed: false, ..self.plan(position) };
        self.search(position, plan, rng, stop)
    }

    /// Even the lowest level must know when to pass.
    fn plan(&self, position: &Position) -> Plan {
        let survey_games = (self.playouts / 8).clamp(64, 400) as u32;
        let temperature = f32::from(self.temperature_in_tenths) / 10.0;
        Plan { survey_games, temperature, ..Plan::new(position) }
    }

    pub(super) fn plan_in_game(&self, view: View<'_>) -> Plan {
        let ending = match view.calls_for_cleanup() {
            true if view.disputed().is_empty() => Ending::Captured,
            true => Ending::Proved(view.disputed().into_iter().collect()),
            false => Ending::Agreed,
        };
        Plan { ending, has_passed: view.has_passed(), ..self.plan(view.position()) }
    }

    fn search(
        &self,
        position: &Position,
        plan: Plan,
        rng: &mut Rng,
        mut stop: impl FnMut() -> bool,
    ) -> Analysis {
        let mut search = Search::with_plan(position, plan, rng);
        let budget = if search.is_won() { self.playouts.min(50) } else { self.playouts };
        search.run(1, rng);
        while search.playouts() < budget && !stop() {
            search.run(1, rng);
        }
        search.analysis()
    }
}

/// Level 6: 3,000 playouts a move.
impl Default for SearchBot {
    fn default() -> Self {
        Self::at_level(Self::DEFAULT_LEVEL)
    }
}

impl Bot<GoGame> for SearchBot {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        self.choose_until(view, rng, &mut || false)
    }

    fn choose_until(
        &mut self,
        view: View<'_>,
        rng: &mut Rng,
        stop: &mut dyn FnMut() -> bool,
    ) -> Option<Action> {
        let color = view.acting()?;
        if let Some(marked) = view.count() {
            return Some(marking::answer(view, color, &marked));
        }
        let analysis = self.search(view.position(), self.plan_in_game(view), rng, stop);
        Some(if analysis.is_hopeless() { Action::Resign } else { analysis.best_move().into() })
    }
}
