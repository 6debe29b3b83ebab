//! A line that was begun before a bot took the round.

use std::time::Duration;

use common::{Game, Seat};
use point24_core::{Action, Answer, Point24Game, Verdict};

use crate::session::context::MatchContext;

/// Nobody has taken a new hand in, and given up on it, in less.
const GLANCE: Duration = Duration::from_secs(3);

/// Whether an action was meant for the hand that has just gone.
pub fn was_for_the_last_hand(context: MatchContext<'_, Point24Game>, action: &Action) -> bool {
    let history = context.played.history();
    if history.last().is_none_or(|ply| context.seating.is_person(ply.seat)) {
        return false;
    }
    let view = context.game().view(Seat::FIRST);
    let is_hasty = context.prefs.is_interactive() && action.elapsed() < GLANCE;
    let is_suspect = match action.answer() {
        Some(answer @ Answer::Expression(_)) => {
            matches!(view.puzzle().judge_answer(answer), Verdict::WrongCards { .. })
        }
        _ => is_hasty && action.step().is_none(),
    };
    is_suspect && {
        let earlier = context.played.at(history.len() - 1);
        let before = earlier.game().view(Seat::FIRST);
        let has_its_cards = |answer| match before.puzzle().judge_answer(answer) {
            Verdict::WrongCards { extra, .. } => extra.is_empty(),
            _ => true,
        };
        before.round() < view.round() && (is_hasty || action.answer().is_some_and(has_its_cards))
    }
}
