//! How Pac-Man is judged.

use arena::review::Choice;
use common::{Evaluator, Level};
use pacman_core::{Action, PacmanGame, SearchBot};

use super::picture::{
    field::{Field, Motion},
    theme::{Colour, Theme},
};
use crate::{
    say,
    session::game_review::{GameReview, evaluator_at},
    text::prefs::Prefs,
};

/// What a screen of 80×24 has left for the maze, above the verdict.
const ROOM: (i32, i32) = (79, 17);

impl GameReview for PacmanGame {
    fn evaluator(level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
        evaluator_at(level, SearchBot::at_level, SearchBot::default())
    }

    fn action_name(prefs: &Prefs, _: &Choice<Self>, action: &Action) -> String {
        match action {
            Action::Step(way) => say!(prefs, format!("pacman-{way}")),
            _ => say!(prefs, "review-pacman-wait"),
        }
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>) -> String {
        let theme = Theme::of(prefs);
        let field = Field::small(ROOM, choice.view(), theme);
        field.draw(theme.pen(Colour::BLUE), Motion::Still).lines().collect::<Vec<_>>().join("\n")
    }
}
