//! A judged move of chess, in words and as a diagram.

use arena::review::Choice;
use board_core::chess::{Action, ChessGame, Color, Move};
use common::Level;

use super::{
    fault,
    picture::{self, Marks},
    wording,
};
use crate::{
    say,
    study::{GameReview, SharedJudge, judge},
    text::{Prefs, style::FAINT},
};

impl GameReview for ChessGame {
    fn judge(level: Option<Level>) -> Option<SharedJudge<Self>> {
        judge::own(level, |prefs, _, fault| fault::reason(prefs, fault))
    }

    fn number(choice: &Choice<Self>) -> String {
        let position = choice.game().position();
        let dots = if position.turn() == Color::White { "." } else { "..." };
        format!("{}{dots}", position.fullmove_number())
    }

    fn line(prefs: &Prefs, choice: &Choice<Self>, actions: &[Action]) -> String {
        let moves: Vec<_> = actions.iter().map_while(Action::played).collect();
        let claim = actions.get(moves.len()).map(|claim| Self::action_name(prefs, choice, claim));
        let moves = (!moves.is_empty()).then(|| choice.game().position().san_line(&moves));
        prefs.list(moves.into_iter().chain(claim))
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>, better: Option<&Action>) -> String {
        let position = choice.game().position();
        let squares = |mv: Option<Move>| mv.iter().flat_map(|mv| [mv.from(), mv.to()]).collect();
        let check = position.is_check().then(|| position.king(position.turn()));
        let (bottom, board) =
            (Color::of_seat(choice.seat()).unwrap_or(Color::White), position.board());
        if let Some(better) = better {
            let [played, better] = [choice.action(), better].map(|it| squares(it.played()));
            let board = picture::compare(prefs, board, bottom, played, better);
            return format!("{board}\n{}", prefs.paint(FAINT, say!(prefs, "review-chess-marks")));
        }
        let changed = squares(choice.game().history().plies().next_back().map(|(_, mv)| mv));
        picture::draw(prefs, board, Marks { bottom, changed, check }, Default::default())
    }

    fn clue(prefs: &Prefs, choice: &Choice<Self>) -> Option<String> {
        let square = choice.action().played()?.from();
        let role = wording::role(prefs, choice.game().position().board().piece_at(square)?.role());
        Some(say!(prefs, "practice-chess-clue", role, square))
    }
}
