//! The opponent as an [`Evaluator`].

use common::{ActionValue, ActionValues, Effort, Evaluator, Rng};

use super::bot::SearchBot;
use crate::chess::{
    game::{Action, ChessGame, View},
    review::Analyst,
};

/// An [`Analyst`] with the bot's budget, and so without its errors of judgement.
impl Evaluator<ChessGame> for SearchBot {
    fn evaluate(&mut self, view: View<'_>, rng: &mut Rng) -> ActionValues<Action> {
        Analyst::with_nodes(self.nodes).evaluate(view, rng)
    }

    fn evaluate_played(
        &mut self,
        view: View<'_>,
        played: &Action,
        rng: &mut Rng,
    ) -> ActionValues<Action> {
        Analyst::with_nodes(self.nodes).evaluate_played(view, played, rng)
    }

    fn evaluate_best(
        &mut self,
        view: View<'_>,
        effort: Effort,
        rng: &mut Rng,
    ) -> Option<ActionValue<Action>> {
        Analyst::with_nodes(self.nodes).evaluate_best(view, effort, rng)
    }
}
