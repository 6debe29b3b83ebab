//! How a step is judged.

use common::{ActionValue, Evaluator, Judge, Level};

use crate::{action::Action, fault::Fault, game::PacmanGame, search::SearchBot, view::View};

impl Judge for PacmanGame {
    type Fault = Fault;

    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static {
        level.map_or_else(SearchBot::default, SearchBot::at_level)
    }

    fn fault(
        view: View<'_>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> Option<Fault> {
        Fault::of(view, *played.action(), *best.action())
    }
}
