//! How Pac-Man is judged.

use arena::review::{Choice, Judgement};
use common::{Evaluator, Level};
use pacman_core::{Action, PacmanGame, SearchBot};
use ratatui::layout::Size;

use super::{
    fault,
    picture::{field::Field, theme::Theme},
};
use crate::{
    say,
    study::game_review::{GameReview, evaluator_at},
    text::prefs::Prefs,
};

/// What a screen of 80×24 has left for the maze, above the verdict.
const ROOM: Size = Size::new(79, 17);

impl GameReview for PacmanGame {
    fn evaluator(level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
        evaluator_at(level, SearchBot::at_level, SearchBot::default())
    }

    fn reason(prefs: &Prefs, choice: &Choice<Self>, judged: &Judgement<Action>) -> Option<String> {
        fault::reason(prefs, choice.view(), judged.played(), judged.best())
    }

    fn action_name(prefs: &Prefs, _: &Choice<Self>, action: &Action) -> String {
        match action {
            Action::Step(way) => say!(prefs, format!("pacman-{way}")),
            _ => say!(prefs, "review-pacman-wait"),
        }
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>) -> String {
        Field::small(ROOM, choice.view(), Theme::of(prefs)).printed()
    }
}
