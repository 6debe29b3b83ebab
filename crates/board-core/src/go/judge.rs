//! How a move of Go is judged.

use common::{ActionValue, Evaluator, Judge, Level};

use super::{
    fault::{Fault, fault},
    game::{Action, GoGame, View},
    search::SearchBot,
};

/// The playouts for a move when no level is given.
const USUAL_PLAYOUTS: u64 = 3000;

impl Judge for GoGame {
    type Fault = Fault;

    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static {
        level.map_or(SearchBot::with_nodes(USUAL_PLAYOUTS), SearchBot::at_level)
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
}
