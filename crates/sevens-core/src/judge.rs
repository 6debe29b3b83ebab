//! How a play or a cover is judged.

use common::{ActionValue, Evaluator, Judge, Level};

use crate::{action::Action, fault::Fault, game::SevensGame, search::SearchBot, view::View};

/// The playouts for an action when no level is given.
const USUAL_PLAYOUTS: u64 = 6000;

impl Judge for SevensGame {
    type Fault = Fault;

    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static {
        level.map_or(SearchBot::with_nodes(USUAL_PLAYOUTS), SearchBot::at_level)
    }

    fn fault(
        view: View<'_>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> Option<Fault> {
        Fault::of(view, *played.action(), *best.action())
    }
}
