//! How a move of chess is judged.

use common::{ActionValue, Evaluator, Judge, Level};

use super::{
    game::{Action, ChessGame, View},
    search::{Fault, SearchBot, fault},
};

/// The positions searched for a move, by level. The bot's own low levels see too little to judge.
const NODES: [u64; 8] = [2_000, 4_000, 8_000, 20_000, 40_000, 80_000, USUAL_NODES, 2_000_000];
const USUAL_NODES: u64 = 200_000;

impl Judge for ChessGame {
    type Fault = Fault;

    fn evaluator(level: Option<Level>) -> impl Evaluator<Self> + Send + 'static {
        SearchBot::with_nodes(level.map_or(USUAL_NODES, |level| level.of(NODES)))
    }

    fn is_move(_: View<'_>, action: &Action) -> bool {
        action.played().is_some()
    }

    fn fault(
        view: View<'_>,
        played: &ActionValue<Action>,
        best: &ActionValue<Action>,
    ) -> Option<Fault> {
        fault(view, played, best)
    }
}
