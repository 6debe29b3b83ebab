//! A judged step, in words and as a diagram.

use arena::review::Choice;
use common::Level;
use pacman_core::{Action, PacmanGame};
use ratatui::layout::Size;

use super::{
    fault,
    picture::{field::Field, theme::Theme},
};
use crate::{
    say,
    study::{GameReview, SharedJudge, judge},
    text::Prefs,
};

/// The room for the maze on an 80×24 screen, above the verdict.
const ROOM: Size = Size::new(79, 17);

impl GameReview for PacmanGame {
    fn judge(level: Option<Level>) -> Option<SharedJudge<Self>> {
        judge::own(level, |prefs, choice, fault| fault::reason(prefs, choice.view(), fault))
    }

    fn action_name(prefs: &Prefs, _: &Choice<Self>, action: &Action) -> String {
        match action {
            Action::Step(way) => say!(prefs, format!("pacman-{way}")),
            _ => say!(prefs, "review-pacman-wait"),
        }
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>, _: Option<&Action>) -> String {
        Field::small(ROOM, choice.view(), Theme::of(prefs)).printed()
    }
}
