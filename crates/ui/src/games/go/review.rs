//! How Go is judged.

use arena::review::{Choice, Judgement};
use board_core::go::{Action, GoGame, Move, SearchBot};
use common::{ActionValue, Evaluator, Level};

use super::{fault, panel, picture};
use crate::{
    study::game_review::{GameReview, evaluator_at},
    text::prefs::Prefs,
};

/// The playouts for a move when no level is given.
const USUAL_PLAYOUTS: u64 = 3000;
/// How much of a better line is shown.
const LINE_MOVES: usize = 4;

impl GameReview for GoGame {
    const MOST_ACTIONS: usize = 5000;

    fn evaluator(level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
        evaluator_at(level, SearchBot::at_level, SearchBot::with_nodes(USUAL_PLAYOUTS))
    }

    /// Play that only settles a dispute is undone afterwards, and is not for the score.
    fn is_play(choice: &Choice<Self>) -> bool {
        move_of(choice.action()).is_some() && choice.view().disputed().is_empty()
    }

    fn points_lost(judged: &Judgement<Action>) -> Option<f64> {
        Some((judged.best().score()? - judged.played().score()?).max(0.0))
    }

    fn number(choice: &Choice<Self>) -> String {
        format!("{}.", choice.game().position().moves().count() + 1)
    }

    fn action_name(prefs: &Prefs, _: &Choice<Self>, action: &Action) -> String {
        panel::action(prefs, action)
    }

    fn reason(
        prefs: &Prefs,
        choice: &Choice<Self>,
        judgement: &Judgement<Action>,
    ) -> Option<String> {
        fault::reason(prefs, choice.view(), judgement.played(), judgement.best())
    }

    fn line(prefs: &Prefs, choice: &Choice<Self>, value: &ActionValue<Action>) -> String {
        let name = |played: Move| Self::action_name(prefs, choice, &played.into());
        prefs.list(moves_of(value).into_iter().map(name))
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>) -> String {
        picture::position(prefs, choice.game().position(), None).join("\n")
    }
}

pub(super) fn move_of(action: &Action) -> Option<Move> {
    match *action {
        Action::Play(point) => Some(Move::Play(point)),
        Action::Pass => Some(Move::Pass),
        _ => None,
    }
}

/// A move and the start of the line that is expected after it.
pub(super) fn moves_of(value: &ActionValue<Action>) -> Vec<Move> {
    let actions = [value.action()].into_iter().chain(value.line());
    actions.map_while(move_of).take(LINE_MOVES).collect()
}
