//! A judged move of Go, in words and as a diagram.

use arena::review::Choice;
use board_core::go::{Action, GoGame};
use common::{ActionValue, Level};

use super::{fault, panel, picture};
use crate::{
    study::{
        game_review::GameReview,
        judge::{self, SharedJudge},
    },
    text::prefs::Prefs,
};

/// How much of a better line is shown.
const LINE_MOVES: usize = 4;

impl GameReview for GoGame {
    fn judge(level: Option<Level>) -> Option<SharedJudge<Self>> {
        judge::own(level, |prefs, _, fault| fault::reason(prefs, fault))
    }

    fn number(choice: &Choice<Self>) -> String {
        format!("{}.", choice.game().position().moves().count() + 1)
    }

    fn action_name(prefs: &Prefs, _: &Choice<Self>, action: &Action) -> String {
        panel::action(prefs, action)
    }

    fn line(prefs: &Prefs, _: &Choice<Self>, value: &ActionValue<Action>) -> String {
        let actions = [value.action()].into_iter().chain(value.line());
        let moves = actions.take_while(|action| action.played().is_some()).take(LINE_MOVES);
        prefs.list(moves.map(|action| panel::action(prefs, action)))
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>) -> String {
        picture::position(prefs, choice.game().position(), None).join("\n")
    }
}
