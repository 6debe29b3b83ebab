//! How typed lines are read in the race.

use std::time::Duration;

use common::{Game, Seat};
use point24_core::{Action, Answer, Point24Game, Verdict};

use crate::{
    play::{MatchContext, Race},
    prompt::InputError,
    say,
};

/// A line entered sooner than this after a new deal was probably meant for the previous hand.
const GLANCE: Duration = Duration::from_secs(3);
/// How many of the bots' latest actions are searched for the hand that a line was meant for.
const ROUNDS_BACK: usize = 4;

pub(super) const RACE: Race<Point24Game> = Race { name_alone: "buzz", for_everyone, admit };

fn for_everyone(line: &str, is_anonymous: bool) -> Option<Action> {
    let is_for_all =
        line.eq_ignore_ascii_case("next") || is_anonymous && line.eq_ignore_ascii_case("skip");
    is_for_all.then_some(Action::SKIP)
}

fn admit(
    context: MatchContext<'_, Point24Game>,
    action: Action,
    was_hinted: bool,
) -> Result<Action, InputError> {
    if was_for_the_last_hand(context, &action) {
        return Err(InputError::illegal("last_hand", say!(context.prefs, "point24-last-hand")));
    }
    Ok(if was_hinted { action.hinted() } else { action })
}

/// Whether the player meant this action for an earlier hand, which a bot solved while the player
/// was still typing.
fn was_for_the_last_hand(context: MatchContext<'_, Point24Game>, action: &Action) -> bool {
    let history = context.played.history();
    let view = context.game().view(Seat::FIRST);
    let is_hasty = context.prefs.is_interactive() && action.elapsed() < GLANCE;
    let is_suspect = match action.answer() {
        Some(answer @ Answer::Expression(_)) => {
            matches!(view.puzzle().judge_answer(answer), Verdict::WrongCards { .. })
        }
        _ => is_hasty && action.step().is_none(),
    };
    // A fast bot may have won several rounds since the player began to type.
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
