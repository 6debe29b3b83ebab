//! A judged move of Go, in words and as a diagram.

use arena::review::Choice;
use board_core::go::{Action, GoGame};
use common::Level;

use super::{
    fault, panel,
    picture::{self, Sign},
};
use crate::{
    say,
    study::{GameReview, SharedJudge, judge},
    text::{Prefs, style::FAINT},
};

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

    fn line(prefs: &Prefs, _: &Choice<Self>, actions: &[Action]) -> String {
        prefs.list(actions.iter().map(|action| panel::action(prefs, action)))
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>, better: Option<&Action>) -> String {
        let position = choice.game().position();
        let Some(better) = better else {
            return picture::position(prefs, position, None).join("\n");
        };
        let [played, better] = [choice.action(), better].map(|it| it.played()?.point());
        let sign_at = |point| match position.board().stone_at(point) {
            Some(color) => Some(Sign::Stone(color)),
            None => (better == Some(point)).then_some(Sign::Hint),
        };
        let lines = picture::lines(prefs, position.board().size(), sign_at, played).join("\n");
        format!("{lines}\n{}", prefs.paint(FAINT, say!(prefs, "review-go-marks")))
    }

    fn clue(prefs: &Prefs, choice: &Choice<Self>) -> Option<String> {
        Some(say!(prefs, "practice-go-clue", column = choice.action().played()?.point()?.letter()))
    }
}
