//! The search as an [`Evaluator`], for hints and review. Scores are points of lead.

use alloc::vec::Vec;

use common::{ActionValue, ActionValues, Evaluator, Rng};

use super::{
    Candidate, SearchBot,
    root::{Plan, Search},
};
use crate::go::{Action, GoGame, Move, View};

/// The lowest levels make too few playouts to tell one move from another.
const FEWEST_PLAYOUTS: u64 = 300;

impl Evaluator<GoGame> for SearchBot {
    /// Half of the playouts are shared evenly among the moves, and each gets at least one.
    fn evaluate(&mut self, view: View<'_>, rng: &mut Rng) -> ActionValues<Action> {
        let moves: Vec<Move> = view.position().legal_moves().collect();
        weigh(self, view, &moves, 2, rng)
    }

    fn evaluate_played(
        &mut self,
        view: View<'_>,
        played: &Action,
        rng: &mut Rng,
    ) -> ActionValues<Action> {
        let played = view.position().legal_moves().find(|&legal| Action::from(legal) == *played);
        weigh(self, view, played.as_slice(), 3, rng)
    }
}

/// Looks for the best move, and then shares one of so many `parts` of the playouts among `moves`.
fn weigh(
    bot: &SearchBot,
    view: View<'_>,
    moves: &[Move],
    parts: u64,
    rng: &mut Rng,
) -> ActionValues<Action> {
    let Some(color) = view.acting() else { return ActionValues::default() };
    if let Some(count) = view.count() {
        let lead = f64::from(color.sign()) * count.black_margin().points();
        let value = count.winner().map_or(0.5, |winner| f64::from(winner == color));
        return ActionValues::ranked([ActionValue::new(Action::Accept, value).with_score(lead)]);
    }

    let playouts = bot.playouts.max(FEWEST_PLAYOUTS);
    let plan = Plan { temperature: 0.0, ..bot.plan_in_game(view) };
    let mut search = Search::with_plan(view.position(), plan, rng);
    search.run(playouts - playouts / parts, rng);
    let best = search.analysis().best_move();
    for &played in moves {
        search.run_from(played, (playouts / parts / moves.len() as u64).max(1), rng);
    }

    let mut found = search.analysis().candidates;
    found.retain(|it| it.played() == best || moves.contains(&it.played()));
    found.sort_by(|one, other| other.win_rate().total_cmp(&one.win_rate()));
    found.sort_by_key(|it| it.played() != best);
    ActionValues::ranked(found.iter().map(value))
}

fn value(found: &Candidate) -> ActionValue<Action> {
    ActionValue::new(found.played().into(), found.win_rate())
        .with_error(found.error())
        .with_score(found.lead())
        .with_line(found.line()[1..].iter().map(|&reply| reply.into()))
}
