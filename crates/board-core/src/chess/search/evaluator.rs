//! What each move is worth, as a chance of winning.

use alloc::vec::Vec;
use core::cmp::Reverse;

use common::{ActionValue, ActionValues, Evaluator, Rng};

use super::{
    analysis::{Analysis, Evaluation, Limits},
    bot::SearchBot,
    state::Noise,
};
use crate::chess::{
    game::{Action, ChessGame, View},
    moves::Move,
};

/// When every move is weighed, each but the best gets this fraction of the budget.
const SHARE_OF_OTHERS: u64 = 8;

/// The bot's budget without its errors of judgement. A [`score`](ActionValue::score) is in
/// centipawns, and [`Evaluation::of_value`] tells a mate from it.
impl Evaluator<ChessGame> for SearchBot {
    fn evaluate(&mut self, view: View<'_>, _: &mut Rng) -> ActionValues<Action> {
        let Some(best) = self.best_line(view) else { return ActionValues::default() };
        let nodes = self.nodes / SHARE_OF_OTHERS;
        let others = view.position().legal_moves().into_iter().filter(|&mv| mv != best.best_move());
        let others = others.filter_map(|mv| self.line_of(mv, view, &best, nodes));
        // A shallower look is no reason to prefer a move.
        let others: Vec<_> =
            others.map(|line| Analysis { score: line.score.min(best.score), ..line }).collect();
        values(view, [best].into_iter().chain(others))
    }

    fn evaluate_played(
        &mut self,
        view: View<'_>,
        played: &Action,
        _: &mut Rng,
    ) -> ActionValues<Action> {
        let Some(best) = self.best_line(view) else { return ActionValues::default() };
        let other = match *played {
            Action::Move(mv) if mv != best.best_move() => self.line_of(mv, view, &best, self.nodes),
            _ => None,
        };
        values(view, [best].into_iter().chain(other))
    }
}

impl SearchBot {
    fn best_line(&mut self, view: View<'_>) -> Option<Analysis> {
        let limits = Limits::default().with_nodes(self.nodes);
        view.may_act()
            .then(|| self.fresh_engine(Noise::default()).search(view.history(), &limits))?
    }

    /// Looks at `mv` as deeply as at the best move, so that the two scores compare.
    fn line_of(
        &mut self,
        mv: Move,
        view: View<'_>,
        best: &Analysis,
        nodes: u64,
    ) -> Option<Analysis> {
        let limits = Limits::default().with_depth(best.depth).with_nodes(nodes).with_moves([mv]);
        self.engine.as_mut()?.search(view.history(), &limits)
    }
}

/// The lines, and the claim if there is one, from the best to the worst.
fn values(view: View<'_>, lines: impl Iterator<Item = Analysis>) -> ActionValues<Action> {
    let claim = view.history().claimable_draw().map(|_| (Action::Claim, 0, Vec::new()));
    let moves = lines.map(|it| (Action::Move(it.best_move()), it.score, it.line));
    let mut weighed: Vec<_> = moves.chain(claim).collect();
    weighed.sort_by_key(|&(_, score, _)| Reverse(score));
    ActionValues::ranked(weighed.into_iter().map(|(action, score, line)| {
        ActionValue::new(action, Evaluation::of(score).chance())
            .with_score(score.into())
            .with_line(line.into_iter().skip(1).map(Action::Move))
    }))
}
