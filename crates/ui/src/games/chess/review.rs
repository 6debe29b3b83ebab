//! A judged move of chess, in words and as a diagram.

use arena::review::Choice;
use board_core::chess::{Action, ChessGame, Color};
use common::{ActionValue, Level};

use super::{
    fault,
    picture::{self, Marks},
    wording,
};
use crate::{
    study::{
        game_review::GameReview,
        judge::{self, SharedJudge},
    },
    text::prefs::Prefs,
};

/// How much of a better line is shown.
const LINE_PLIES: usize = 5;

impl GameReview for ChessGame {
    fn judge(level: Option<Level>) -> Option<SharedJudge<Self>> {
        judge::own(level, |prefs, _, fault| fault::reason(prefs, fault))
    }

    fn number(choice: &Choice<Self>) -> String {
        let position = choice.game().position();
        let dots = if position.turn() == Color::White { "." } else { "..." };
        format!("{}{dots}", position.fullmove_number())
    }

    fn line(prefs: &Prefs, choice: &Choice<Self>, value: &ActionValue<Action>) -> String {
        let actions = [value.action()].into_iter().chain(value.line());
        match &actions.map_while(Action::played).take(LINE_PLIES).collect::<Vec<_>>()[..] {
            [] => Self::action_name(prefs, choice, value.action()),
            moves => wording::line(choice.game().position(), moves),
        }
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>) -> String {
        let position = choice.game().position();
        let last = choice.game().history().plies().next_back();
        let marks = Marks {
            bottom: position.turn(),
            changed: last.into_iter().flat_map(|(_, mv)| [mv.from(), mv.to()]).collect(),
            check: position.is_check().then(|| position.king(position.turn())),
        };
        picture::draw(prefs, position.board(), marks, Default::default())
    }
}
