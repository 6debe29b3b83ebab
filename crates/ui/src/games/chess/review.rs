//! How chess is judged.

use arena::review::{Choice, Judgement};
use board_core::chess::{Action, ChessGame, Color, Move, SearchBot};
use common::{ActionValue, Evaluator, Judge, Level};

use super::{
    fault,
    picture::{
        Marks, {self},
    },
    wording,
};
use crate::{
    study::game_review::{GameReview, evaluator_at},
    text::prefs::Prefs,
};

/// The positions searched for a move, by level. The bot's low levels see too little to judge by.
const NODES: [u64; 8] = [2_000, 4_000, 8_000, 20_000, 40_000, 80_000, USUAL_NODES, 2_000_000];
const USUAL_NODES: u64 = 200_000;
/// How much of a better line is shown.
const LINE_PLIES: usize = 5;

impl GameReview for ChessGame {
    const MOST_ACTIONS: usize = 5000;

    fn evaluator(level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
        let at_level = |level: Level| SearchBot::with_nodes(level.of(NODES));
        evaluator_at(level, at_level, SearchBot::with_nodes(USUAL_NODES))
    }

    fn is_play(choice: &Choice<Self>) -> bool {
        move_of(choice.action()).is_some()
    }

    fn reason(
        prefs: &Prefs,
        choice: &Choice<Self>,
        judgement: &Judgement<Action>,
    ) -> Option<String> {
        let found = <Self as Judge>::fault(choice.view(), judgement.played(), judgement.best());
        fault::reason(prefs, &found?)
    }

    fn number(choice: &Choice<Self>) -> String {
        let position = choice.game().position();
        let dots = if position.turn() == Color::White { "." } else { "..." };
        format!("{}{dots}", position.fullmove_number())
    }

    fn line(prefs: &Prefs, choice: &Choice<Self>, value: &ActionValue<Action>) -> String {
        match &moves_of(value)[..] {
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

pub(super) fn move_of(action: &Action) -> Option<Move> {
    if let Action::Move(mv) | Action::ClaimBy(mv) = *action { Some(mv) } else { None }
}

/// A move and the start of the line that is expected after it.
pub(super) fn moves_of(value: &ActionValue<Action>) -> Vec<Move> {
    let actions = [value.action()].into_iter().chain(value.line());
    actions.map_while(move_of).take(LINE_PLIES).collect()
}
