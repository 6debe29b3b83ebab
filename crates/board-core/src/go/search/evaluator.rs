//! The search as an [`Evaluator`], for hints and review. Scores are points of lead.

use alloc::vec::Vec;

use common::{ActionValue, ActionValues, Evaluator, Rng};

use super::{SearchBot, tree::Tree};
use crate::go::{Action, GoGame, Move, View, point_set::PointSet};

impl Evaluator<GoGame> for SearchBot {
    /// Half of the playouts are shared evenly among the moves, and each gets at least one.
    fn evaluate(&mut self, view: View<'_>, rng: &mut Rng) -> ActionValues<Action> {
        let moves: Vec<Move> = view.position().legal_moves().collect();
        weigh(view, &moves, self.playouts / 2, self.playouts / 2, rng)
    }

    fn evaluate_played(
        &mut self,
        view: View<'_>,
        played: &Action,
        rng: &mut Rng,
    ) -> ActionValues<Action> {
        let played = view.position().legal_moves().find(|&legal| Action::from(legal) == *played);
        weigh(view, played.as_slice(), self.playouts * 2 / 3, self.playouts / 3, rng)
    }
}

/// Looks for the best move in `free` playouts, and then shares `forced` more among `moves`.
fn weigh(
    view: View<'_>,
    moves: &[Move],
    free: u64,
    forced: u64,
    rng: &mut Rng,
) -> ActionValues<Action> {
    let Some(color) = view.acting() else { return ActionValues::default() };
    if let Some(count) = view.count() {
        let lead = f64::from(color.sign()) * count.black_margin().points();
        let value = count.winner().map_or(0.5, |winner| f64::from(winner == color));
        return ActionValues::ranked([ActionValue::new(Action::Accept, value).with_score(lead)]);
    }

    let mut tree = Tree::new(view.position(), PointSet::default());
    (0..free.max(1)).for_each(|_| tree.play_one(None, rng));
    let best = tree.best_stone().unwrap_or(tree.pass()).played;
    for &played in moves {
        let candidate = tree.find(played);
        for _ in 0..(forced / moves.len() as u64).max(1) {
            tree.play_one(Some(candidate), rng);
        }
    }

    let mut value_of = |played: Move| {
        let found = tree.find(played);
        let variance = found.win_rate * (1.0 - found.win_rate) / f64::from(found.games.max(1));
        ActionValue::new(played.into(), found.win_rate)
            .with_error(libm::sqrt(variance))
            .with_score(found.lead)
            .with_line(tree.line(found).into_iter().skip(1).map(Action::from))
    };
    let mut values: Vec<_> =
        moves.iter().filter(|&&it| it != best).map(|&it| value_of(it)).collect();
    values.sort_by(|one, other| other.value().total_cmp(&one.value()));
    values.insert(0, value_of(best));
    ActionValues::ranked(values)
}
