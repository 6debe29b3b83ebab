//! How Sevens is judged.

use arena::review::{Choice, Judgement};
use common::{Evaluator, Game, Level};
use sevens_core::{Action, SearchBot, SevensGame};

use super::{cards, fault, picture};
use crate::{
    say,
    study::game_review::{GameReview, evaluator_at},
    text::prefs::Prefs,
};

/// The playouts for an action when no level is given.
const USUAL_PLAYOUTS: u64 = 6000;

impl GameReview for SevensGame {
    fn evaluator(level: Option<Level>) -> Option<Box<dyn Evaluator<Self> + Send>> {
        evaluator_at(level, SearchBot::at_level, SearchBot::with_nodes(USUAL_PLAYOUTS))
    }

    /// Every card of a deal is shown when it ends.
    fn keeps_secret(&self, choice: &Choice<Self>) -> bool {
        self.outcome().is_none() && self.view(choice.seat()).deal() == choice.view().deal()
    }

    fn reason(prefs: &Prefs, choice: &Choice<Self>, judged: &Judgement<Action>) -> Option<String> {
        fault::reason(prefs, choice.view(), judged.played(), judged.best())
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

    fn diagram(prefs: &Prefs, choice: &Choice<Self>) -> String {
        picture::table_and_hand(prefs, choice.view())
    }
}
