//! How a move of Go is judged.

use alloc::vec::Vec;

use common::{ActionValue, Evaluator, Grade, Judge, Level};

use super::{
    fault::{Fault, fault, shown_moves},
    game::{Action, GoGame, View},
    moves::Move,
    point::Point,
    point_set::PointSet,
    search::SearchBot,
};

/// The playouts for a position at each level of a review, and when no level is given.
const PLAYOUTS: [u64; 8] = [16, 32, 64, 150, 400, 800, 2_000, 5_000];
const USUAL_PLAYOUTS: u64 = 400;

/// The points that each grade loses at least, on 19×19.
const GRADES: [(f64, Grade); 3] =
    [(12.0, Grade::Blunder), (6.0, Grade::Mistake), (3.0, Grade::Inaccuracy)];
/// A move that seems to lose so many points on 19×19 may be an error.
const SUSPECT: f64 = 2.0;
/// A move turns a game if it takes the chance of winning from this to as far below a half.
const FAVOURITE: f64 = 0.7;

impl Judge for GoGame {
    type Fault = Fault;

    const VALUES_POSITIONS: bool = true;

    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static {
        SearchBot::with_nodes(level.map_or(USUAL_PLAYOUTS, |level| level.of(PLAYOUTS)))
    }

    /// Moves that only settle a dispute are taken back afterwards, so they cost nothing.
    fn is_move(view: View<'_>, action: &Action) -> bool {
        action.played().is_some() && view.disputed().is_empty()
    }

    /// By the share of the board that is taken: on 19×19 the middle game is from 50 stones to 150.
    fn phase(view: View<'_>) -> Option<common::Phase> {
        let board = view.position().board();
        let stones = board.size().points().filter(|&it| board.stone_at(it).is_some()).count();
        Some(match 361 * stones / board.size().points().count() {
            ..50 => common::Phase::Opening,
            50..150 => common::Phase::Middlegame,
            _ => common::Phase::Endgame,
        })
    }

    fn fault(
        view: View<'_>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> Option<Fault> {
        fault(view, played, best)
    }

    /// By the points lost, or by the chance if the evaluator gives no scores.
    fn grade(view: View<'_>, played: &ActionValue<Action>, best: &ActionValue<Action>) -> Grade {
        let Some(loss) = scaled_loss(view, played, best) else {
            return Grade::by_chance_lost(played, best);
        };
        let grade = GRADES.iter().find(|(least, _)| loss >= *least).map_or(Grade::Good, |it| it.1);
        let turns_game = best.value() >= FAVOURITE && played.value() <= 1.0 - FAVOURITE;
        if turns_game && loss >= SUSPECT { grade.max(Grade::Mistake) } else { grade }
    }

    /// A mistake that a beginner can see once it is pointed out: a stone alone on the edge, stones
    /// that are given away, or a move that does nothing.
    fn is_oversight(
        view: View<'_>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> bool {
        let board = view.position().board();
        let is_alone_on_edge = |point: Point| {
            let near = PointSet::from(point).grown().grown() & PointSet::whole(board.size());
            board.size().line(point) == 1 && near.iter().all(|at| board.stone_at(at).is_none())
        };
        let is_plain = |fault| {
            matches!(
                fault,
                Fault::LeavesInAtari { .. }
                    | Fault::SelfAtari { .. }
                    | Fault::RunsInLadder
                    | Fault::FillsOwnEye
                    | Fault::FillsOwnArea
                    | Fault::PassesEarly(_)
            )
        };
        Self::grade(view, played, best) >= Grade::Mistake
            && (played.action().played().and_then(Move::point).is_some_and(is_alone_on_edge)
                || fault(view, played, best).is_some_and(is_plain))
    }

    fn lines(
        _: View<'_>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> [Vec<Action>; 2] {
        [(best, 0), (played, 1)]
            .map(|(value, from)| shown_moves(value).skip(from).map(Action::from).collect())
    }

    /// The best move loses nothing, even if the next search thinks less of it.
    fn points_lost(played: &ActionValue<Action>, best: &ActionValue<Action>) -> Option<f64> {
        let loss = (best.score()? - played.score()?).max(0.0);
        Some(if played.action() == best.action() { 0.0 } else { loss })
    }

    fn is_suspect(
        view: View<'_>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> bool {
        match scaled_loss(view, played, best) {
            Some(loss) => loss >= SUSPECT,
            None => Grade::by_chance_lost(played, best) > Grade::Good,
        }
    }
}

/// The points lost, as on 19×19. On 9×9 a point counts half as much again.
fn scaled_loss(
    view: View<'_>,
    played: &ActionValue<Action>,
    best: &ActionValue<Action>,
) -> Option<f64> {
    let lines = libm::sqrt(view.position().board().size().area() as f64).min(19.0);
    Some(GoGame::points_lost(played, best)? * 30.0 / (lines + 11.0))
}
