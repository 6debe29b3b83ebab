//! The search bot: guess the hidden cards, play each guess out, and take what does best.

mod belief;
mod hint;
mod playout;
mod style;
mod trial;
mod values;

use common::{ActionValues, Bot, Evaluator, Level, Rng};

pub use self::hint::{Hint, Reason};
use crate::{action::Action, game::SevensGame, rules::Duty, view::View};

/// The playouts for one decision, by level.
const NODES: [u64; 8] = [1, 25, 70, 200, 600, 2000, 6000, 20_000];

/// Samples the hidden cards in keeping with all that it has seen, and plays each sample out.
///
/// A seat that covered or passed held nothing playable. Beyond that, the bot favours the samples
/// that explain what its rivals chose, and judges from their turns how carefully they play.
/// It is deterministic for a given budget and stream, but may play better in a later release.
///
/// ```
/// use sevens_core::common::{Game, Seed, Turn};
/// use sevens_core::{Config, Reason, SearchBot, SevensGame};
///
/// let game = SevensGame::new(&Config::default(), Seed::new(7))?;
/// let Turn::Seat(seat) = game.turn() else { unreachable!() };
/// let hint = SearchBot::default().hint(game.view(seat), &mut Seed::new(7).bot(seat, 0)).unwrap();
/// assert_eq!(hint.action().to_string(), "play S7");
/// assert_eq!(hint.reason(), Reason::Forced);
/// # Ok::<(), sevens_core::ConfigError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SearchBot {
    nodes: u64,
}

impl SearchBot {
    /// A bot that plays out about this many deals for a decision, and each action at least once.
    pub const fn with_nodes(nodes: u64) -> Self {
        Self { nodes }
    }

    /// A bot of this strength. The default is level 6.
    pub const fn at_level(level: Level) -> Self {
        Self::with_nodes(level.of(NODES))
    }

    /// What the bot would do and why, or `None` if the view's seat may not act.
    pub fn hint(&self, view: View<'_>, rng: &mut Rng) -> Option<Hint> {
        let actions = view.duty()?.actions();
        let is_forced = actions.len() == 1;
        let best = trial::best(view, actions, self.nodes, rng)?;
        let (action, mean) = (best.action, best.mean());
        let reason = if is_forced { Reason::Forced } else { Reason::of(view, action) };
        Some(Hint { action, reason, win_chance: mean.win, expected_points: mean.points })
    }
}

impl Default for SearchBot {
    fn default() -> Self {
        Self::with_nodes(NODES[5])
    }
}

impl Bot<SevensGame> for SearchBot {
    fn choose(&mut self, view: View<'_>, rng: &mut Rng) -> Option<Action> {
        let actions = view.duty()?.actions();
        match actions[..] {
            [only] => Some(only),
            _ => trial::best(view, actions, self.nodes, rng).map(|best| best.action),
        }
    }
}

/// Each action gets the whole budget of playouts. Its value is the seat's share of the win of the
/// match, and its score the points that the seat can expect from this deal.
impl Evaluator<SevensGame> for SearchBot {
    fn evaluate(&mut self, view: View<'_>, rng: &mut Rng) -> ActionValues<Action> {
        let weigh = |duty: Duty| values::weigh(view, &duty.actions(), self.nodes, rng);
        view.duty().map(weigh).unwrap_or_default()
    }
}
