//! What each move is worth, as a chance of winning.

use alloc::vec::Vec;

use common::{ActionValue, ActionValues, Effort, Evaluator, Level, Rng};

use crate::chess::{
    game::{Action, ChessGame, View},
    moves::Move,
    search::{Analysis, Engine, Evaluation, Limits},
};

/// How many positions a search at the usual effort looks at, by level.
const NODES: [u64; 8] = [1_000, 2_000, 4_000, 8_000, 15_000, 30_000, USUAL_NODES, 600_000];
const USUAL_NODES: u64 = 60_000;
/// A deep search looks at this many times the positions of a usual one.
const DEEP_FACTOR: u64 = 10;
/// When all moves are evaluated, each one but the best gets the budget divided by this number.
const SHARE_OF_OTHERS: u64 = 8;
/// If a deep search's line has fewer plies than this, a second search extends it, since a review
/// needs a few moves of a line to explain why a move was bad.
const SHORT_LINE: usize = 8;

/// The [`Evaluator`] that reviews chess. It searches a fixed number of positions, with no
/// randomness and no memory of an earlier search.
///
/// A [`score`](ActionValue::score) is in centipawns, and [`Evaluation::of_value`] tells a mate
/// from it.
#[derive(Clone, Debug)]
pub struct Analyst {
    nodes: u64,
}

impl Default for Analyst {
    /// Level 7.
    fn default() -> Self {
        Self::with_nodes(USUAL_NODES)
    }
}

impl Analyst {
    /// An analyst that searches this many positions, and ten times as many at [`Effort::Deep`].
    pub const fn with_nodes(nodes: u64) -> Self {
        Self { nodes }
    }

    /// An analyst that searches from 1,000 positions at level 1 to 600,000 at level 8.
    pub fn at_level(level: Level) -> Self {
        Self::with_nodes(level.of(NODES))
    }

    /// The values of the best move and of the `others`, each searched within `nodes`.
    fn weigh(
        &self,
        view: View<'_>,
        others: impl IntoIterator<Item = Move>,
        nodes: u64,
    ) -> ActionValues<Action> {
        let mut engine = engine_for(self.nodes);
        let limits = Limits::default().with_nodes(self.nodes);
        let best = view.may_act().then(|| engine.search(view.history(), &limits)).flatten();
        let Some(best) = best else { return ActionValues::default() };
        // The other moves are searched no deeper than the best, so that the scores compare.
        let limits = Limits::default().with_depth(best.depth()).with_nodes(nodes);
        let others = others.into_iter().filter(|&mv| mv != best.best_move());
        let mut others: Vec<_> = others
            .filter_map(|mv| engine.search(view.history(), &limits.clone().with_moves([mv])))
            .collect();
        // A move that was searched less deeply may not be valued above the best move.
        let is_shallower = nodes < self.nodes;
        let evaluation = |other: &Analysis| match is_shallower {
            true => lower(other.evaluation(), best.evaluation()),
            false => other.evaluation(),
        };
        others.insert(0, best.clone());
        action_values(view, others.iter().map(|it| (evaluation(it), it.line().to_vec())))
    }
}

impl Evaluator<ChessGame> for Analyst {
    fn evaluate(&mut self, view: View<'_>, _: &mut Rng) -> ActionValues<Action> {
        self.weigh(view, view.position().legal_moves(), self.nodes / SHARE_OF_OTHERS)
    }

    fn evaluate_played(
        &mut self,
        view: View<'_>,
        played: &Action,
        _: &mut Rng,
    ) -> ActionValues<Action> {
        let played = if let Action::Move(mv) = *played { Some(mv) } else { None };
        self.weigh(view, played, self.nodes)
    }

    fn evaluate_best(
        &mut self,
        view: View<'_>,
        effort: Effort,
        _: &mut Rng,
    ) -> Option<ActionValue<Action>> {
        let factor = if effort == Effort::Deep { DEEP_FACTOR } else { 1 };
        let nodes = self.nodes.saturating_mul(factor);
        let (mut engine, limits) = (engine_for(nodes), Limits::default().with_nodes(nodes));
        let best = view.may_act().then(|| engine.search(view.history(), &limits))??;
        let mut line = best.line().to_vec();
        // A search that runs out of nodes just after changing its best move has only a short line.
        if effort == Effort::Deep && line.len() < SHORT_LINE {
            let mut ahead = view.history().clone();
            line.iter().for_each(|&mv| ahead.make(mv));
            let is_over = ahead.ending().is_some() || ahead.repetitions() > 1;
            let rest = (!is_over).then(|| engine.search(&ahead, &limits.with_nodes(self.nodes)));
            line.extend(rest.flatten().iter().flat_map(Analysis::line));
        }
        action_values(view, [(best.evaluation(), line)]).into_iter().next()
    }
}

fn engine_for(nodes: u64) -> Engine {
    Engine::with_table_bytes(16 * nodes.clamp(1 << 10, 1 << 21) as usize)
}

fn lower(one: Evaluation, other: Evaluation) -> Evaluation {
    let score = |evaluation: Evaluation| evaluation.to_value(Action::Claim).score();
    if score(one) < score(other) { one } else { other }
}

/// The values of an engine's lines, from the best to the worst, with the claim of a draw among
/// them if there is one. Each line starts with a move of the seat to act.
fn action_values(
    view: View<'_>,
    lines: impl IntoIterator<Item = (Evaluation, Vec<Move>)>,
) -> ActionValues<Action> {
    let moves = lines.into_iter().filter_map(|(evaluation, line)| {
        let mut actions = line.into_iter().map(Action::Move);
        Some(evaluation.to_value(actions.next()?).with_line(actions))
    });
    let may_claim = view.may_act() && view.history().claimable_draw().is_some();
    let claim = may_claim.then(|| Evaluation::Centipawns(0).to_value(Action::Claim));
    // Among equals the claim comes first, as it is the surest way to the draw.
    let mut values: Vec<_> = claim.into_iter().chain(moves).collect();
    let score = |value: &ActionValue<Action>| value.score().unwrap_or_default();
    values.sort_by(|one, other| score(other).total_cmp(&score(one)));
    ActionValues::ranked(values)
}
