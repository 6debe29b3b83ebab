//! A line that was begun before a bot took the round.

use std::time::Duration;

use common::{Game, Seat};
use point24_core::{Action, Answer, Point24Game, Verdict};

use crate::play::context::MatchContext;

/// Nobody has taken a new hand in, and given up on it, in less.
const GLANCE: Duration = Duration::from_secs(3);
const ROUNDS_BACK: usize = 4;

/// Whether an action was meant for a hand that has just gone.
pub fn was_for_the_last_hand(context: MatchContext<'_, Point24Game>, action: &Action) -> bool {
    let history = context.played.history();
    let view = context.game().view(Seat::FIRST);
    let is_hasty = context.prefs.is_interactive() && action.elapsed() < GLANCE;
    let is_suspect = match action.answer() {
        Some(answer @ Answer::Expression(_)) => {
            matches!(view.puzzle().judge_answer(answer), Verdict::WrongCards { .. })
        }
        _ => is_hasty && action.step().is_none(),
    };
    // A fast bot may have taken several rounds since the line was begun.
    let by_bots =
        (0..history.len()).rev().take_while(|&ply| !context.seating.is_person(history[ply].seat));
    let was_meant = |ply| {
        let earlier = context.played.at(ply);
        let before = earlier.game().view(Seat::FIRST);
        let has_its_cards = |answer| match before.puzzle().judge_answer(answer) {
            Verdict::WrongCards { extra, .. } => extra.is_empty(),
            _ => true,
        };
        before.round() < view.round() && (is_hasty || action.answer().is_some_and(has_its_cards))
    };
    is_suspect && by_bots.take(ROUNDS_BACK).any(was_meant)
}
