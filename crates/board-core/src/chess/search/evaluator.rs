//! What each move is worth, as a chance of winning.

use alloc::vec::Vec;
use core::{cmp::Reverse, ops::Range};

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
/// A move that seems to lose this much of the chance is searched again, deeper. Most moves are
/// plainly good or plainly bad, and get half the budget.
const DOUBTFUL: Range<f64> = 0.03..0.13;
/// A budget is not halved to less than this, as so short a search sees blunders that are none.
const LEAST_GLANCE: u64 = 30_000;

/// The bot's budget without its errors of judgement. A [`score`](ActionValue::score) is in
/// centipawns, and [`Evaluation::of_value`] tells a mate from it.
impl Evaluator<ChessGame> for SearchBot {
    fn evaluate(&mut self, view: View<'_>, _: &mut Rng) -> ActionValues<Action> {
        let Some(best) = self.best_line(view, self.nodes) else { return ActionValues::default() };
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
        let Action::Move(played) = *played else {
            return values(view, self.best_line(view, self.nodes).into_iter());
        };
        let glance = (self.nodes / 2).max(self.nodes.min(LEAST_GLANCE));
        let second_look = self.nodes.saturating_mul(4);
        let mut compare = |nodes| {
            let best = self.best_line(view, nodes)?;
            let is_other = played != best.best_move();
            let other = is_other.then(|| self.line_of(played, view, &best, nodes)).flatten();
            Some((best, other))
        };
        let lines = match compare(glance) {
            Some((best, Some(other)))
                if DOUBTFUL
                    .contains(&(best.evaluation().chance() - other.evaluation().chance())) =>
            {
                compare(second_look)
            }
            lines => lines,
        };
        values(view, lines.into_iter().flat_map(|(best, other)| [best].into_iter().chain(other)))
    }
}

impl SearchBot {
    fn best_line(&mut self, view: View<'_>, nodes: u64) -> Option<Analysis> {
        let limits = Limits::default().with_nodes(nodes);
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
    let claim = view
        .history()
        .claimable_draw()
        .filter(|_| view.may_act())
        .map(|_| (Action::Claim, 0, Vec::new()));
    let moves = lines.map(|it| (Action::Move(it.best_move()), it.reported_score(), it.line));
    let mut weighed: Vec<_> = moves.chain(claim).collect();
    weighed.sort_by_key(|&(_, score, _)| Reverse(score));
    ActionValues::ranked(weighed.into_iter().map(|(action, score, line)| {
        ActionValue::new(action, Evaluation::of(score).chance())
            .with_score(score.into())
            .with_line(line.into_iter().skip(1).map(Action::Move))
    }))
}
