use alloc::{vec, vec::Vec};

use common::{ActionValue, Evaluator, Grade, Judge, Level, Phase};

use super::{analyst::Analyst, comparison::Comparison, fault::Fault};
use crate::chess::{
    game::{Action, ChessGame, View},
    piece::Role,
    search::Evaluation,
};

type Value = ActionValue<Action>;

impl Judge for ChessGame {
    type Fault = Fault;

    const VALUES_POSITIONS: bool = true;

    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static {
        level.map_or_else(Analyst::default, Analyst::at_level)
    }

    fn is_move(_: View<'_>, action: &Action) -> bool {
        action.played().is_some()
    }

    /// The endgame has at most six pieces besides kings and pawns. The opening is the first twelve
    /// moves, as long as more than ten such pieces are left.
    fn phase(view: View<'_>) -> Option<Phase> {
        let board = view.position().board();
        let pieces = board.occupied() & !(board.by_role(Role::Pawn) | board.by_role(Role::King));
        Some(match (pieces.len(), view.position().fullmove_number()) {
            (..=6, _) => Phase::Endgame,
            (11.., ..=12) => Phase::Opening,
            _ => Phase::Middlegame,
        })
    }

    fn fault(view: View<'_>, played: &Value, best: &Value) -> Option<Fault> {
        Some(Comparison::new(view, played, best)?.finding()?.fault)
    }

    /// An oversight is at least an inaccuracy, even when the game is as good as decided.
    fn grade(view: View<'_>, played: &Value, best: &Value) -> Grade {
        match Grade::by_chance_lost(played, best) {
            Grade::Good if Self::is_oversight(view, played, best) => Grade::Inaccuracy,
            grade => grade,
        }
    }

    /// A mate in three or less that is missed or allowed, or a piece that is given away.
    fn is_oversight(view: View<'_>, played: &Value, best: &Value) -> bool {
        Comparison::new(view, played, best).is_some_and(|lines| lines.is_oversight())
    }

    fn lines(view: View<'_>, played: &Value, best: &Value) -> [Vec<Action>; 2] {
        let shown = Comparison::new(view, played, best).map(|lines| lines.shown());
        let [better, refutation] = shown.unwrap_or_default();
        // Lines hold only moves, so one that starts with a claim is empty. Show the claim then.
        let or_claim = |line: Vec<Action>, first: Option<&Action>| match first {
            Some(&first) if line.is_empty() => vec![first],
            _ => line,
        };
        [or_claim(better, Some(best.action())), or_claim(refutation, played.line().first())]
    }

    /// A mate is one move further off before the winner's move than after it.
    fn score_before(reply: f64) -> f64 {
        let reply = ActionValue::new(Action::Claim, 0.0).with_score(reply);
        let evaluation = Evaluation::of_value(&reply).map(|reply| match -reply {
            Evaluation::Mate(moves @ 1..) => Evaluation::Mate(moves + 1),
            other => other,
        });
        evaluation.and_then(|it| it.to_value(Action::Claim).score()).unwrap_or_default()
    }
}
