//! A judged play or cover, in words and as a diagram.

use arena::review::Choice;
use common::{Game, Level};
use sevens_core::{Action, SevensGame};

use super::{cards, fault, picture};
use crate::{
    say,
    study::{GameReview, SharedJudge, judge},
    text::Prefs,
};

impl GameReview for SevensGame {
    fn judge(level: Option<Level>) -> Option<SharedJudge<Self>> {
        judge::own(level, |prefs, _, fault| fault::reason(prefs, fault))
    }

    /// A choice is secret only while its deal is in play, since all cards are shown at the end.
    fn keeps_secret(&self, choice: &Choice<Self>) -> bool {
        self.outcome().is_none() && self.view(choice.seat()).deal() == choice.view().deal()
    }

    fn action_name(prefs: &Prefs, _: &Choice<Self>, action: &Action) -> String {
        match *action {
            Action::Play(card) => {
                say!(prefs, "sevens-action-play", card = cards::name(prefs, card))
            }
            Action::Cover(card) => {
                say!(prefs, "sevens-action-cover", card = cards::name(prefs, card))
            }
            _ => say!(prefs, "sevens-action-pass"),
        }
    }

    fn diagram(prefs: &Prefs, choice: &Choice<Self>, _: Option<&Action>) -> String {
        picture::table_and_hand(prefs, choice.view())
    }
}
