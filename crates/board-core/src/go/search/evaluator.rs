//! The search as an [`Evaluator`], for hints and review. Scores are points of lead.

use alloc::vec::Vec;

use common::{ActionValue, ActionValues, Effort, Evaluator, Rng};

use super::{
    Candidate, SearchBot,
    root::{Plan, Search},
};
use crate::go::{Action, GoGame, Move, View};

/// The lowest levels make too few playouts to tell one move from another.
const FEWEST_PLAYOUTS: u64 = 16;
/// A deep search makes so many times the usual playouts.
const DEEP: u64 = 4;

impl Evaluator<GoGame> for SearchBot {
    /// Half of the playouts are shared evenly among the moves, and each gets at least one.
    fn evaluate(&mut self, view: View<'_>, rng: &mut Rng) -> ActionValues<Action> {
        let moves: Vec<Move> = view.position().legal_moves().collect();
        let half = self.playouts.max(FEWEST_PLAYOUTS) / 2;
        weigh(self, view, half, &moves, (half / moves.len() as u64).max(1), rng)
    }

    fn evaluate_played(
        &mut self,
        view: View<'_>,
        played: &Action,
        rng: &mut Rng,
    ) -> ActionValues<Action> {
        let played = view.position().legal_moves().find(|&legal| Action::from(legal) == *played);
        let third = self.playouts.max(FEWEST_PLAYOUTS) / 3;
        weigh(self, view, 2 * third, played.as_slice(), third, rng)
    }

    fn evaluate_best(
        &mut self,
        view: View<'_>,
        effort: Effort,
        rng: &mut Rng,
    ) -> Option<ActionValue<Action>> {
        let times = if effort == Effort::Deep { DEEP } else { 1 };
        weigh(self, view, times * self.playouts.max(FEWEST_PLAYOUTS), &[], 0, rng)
            .into_iter()
            .next()
    }
}

/// Looks for the best move with so many `playouts`, and then gives `each` of `moves` some more.
fn weigh(
    bot: &SearchBot,
    view: View<'_>,
    playouts: u64,
    moves: &[Move],
    each: u64,
    rng: &mut Rng,
) -> ActionValues<Action> {
    let Some(color) = view.acting() else { return ActionValues::default() };
    let is_unmarked = view.awaits_marks() && color == view.position().turn();
    if let Some(count) = view.count().filter(|_| !is_unmarked) {
        let lead = f64::from(color.sign()) * count.black_margin().points();
        let value = count.winner().map_or(0.5, |winner| f64::from(winner == color));
        return ActionValues::ranked([ActionValue::new(Action::Accept, value).with_score(lead)]);
    }

    let plan = Plan { temperature: 0.0, ..bot.plan_in_game(view) };
    let mut search = Search::with_plan(view.position(), plan, rng);
    search.run(playouts, rng);
    let best = search.analysis().candidates.swap_remove(0);
    if is_unmarked {
        // The count would take every dead stone for alive, so the search values the board.
        let accept = ActionValue::new(Action::Accept, best.win_rate());
        return ActionValues::ranked([accept.with_error(best.error()).with_score(best.lead())]);
    }
    for &played in moves {
        search.run_from(played, each, rng);
    }

    let mut found = search.candidates(best.played());
    found.retain(|it| it.played() == best.played() || moves.contains(&it.played()));
    found[1..].sort_by(|one, other| {
        other.win_rate().total_cmp(&one.win_rate()).then(other.lead().total_cmp(&one.lead()))
    });
    ActionValues::ranked(found.iter().map(value))
}

fn value(found: &Candidate) -> ActionValue<Action> {
    ActionValue::new(found.played().into(), found.win_rate())
        .with_error(found.error())
        .with_score(found.lead())
        .with_line(found.line()[1..].iter().map(|&reply| reply.into()))
}
