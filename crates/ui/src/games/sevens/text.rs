//! Sevens at the prompt: its commands and messages.

use common::{Game, Seat, View};
use sevens_core::{Action, ActionError, Event, SevensGame};

use super::{cards, hint, picture, sheet};
use crate::{
    play::{GameText, Hint, Kind, MatchContext, Step},
    prompt::{InputError, Reply},
    say,
    text::{Prefs, style::STRONG},
};

impl GameText for SevensGame {
    const ALIASES: &'static [(&'static str, &'static str)] =
        &[("分数", "scores"), ("分數", "scores")];
    const KIND: Kind = Kind::Cards;

    /// Enter plays the only legal action, but just on a terminal. In a script it does nothing.
    fn enter(context: MatchContext<'_, SevensGame>, seat: Seat) -> Option<String> {
        match context.game().view(seat).legal_actions()?[..] {
            [only] if context.prefs.is_interactive() => Some(only.to_string()),
            _ => None,
        }
    }

    fn draw(context: MatchContext<'_, SevensGame>, viewer: Seat) -> String {
        picture::draw(context, viewer)
    }

    fn describe_step(
        context: MatchContext<'_, SevensGame>,
        step: &Step<SevensGame>,
    ) -> Vec<String> {
        let prefs = context.prefs;
        let describe = |event: &Event| match *event {
            Event::Played { seat, card, .. } => Some(say!(
                prefs,
                "sevens-plays",
                name = context.name(seat),
                card = cards::painted(prefs, card)
            )),
            Event::Covered { seat, .. } => {
                Some(say!(prefs, "sevens-covers", name = context.name(seat)))
            }
            Event::Passed { seat, .. } => {
                Some(say!(prefs, "sevens-passes", name = context.name(seat)))
            }
            // The last deal's results are not told here, since the final picture shows them.
            Event::DealEnded { deal, .. } if !context.is_over() => {
                let heading = prefs.paint(STRONG, say!(prefs, "sevens-deal-ends", deal));
                Some(format!("\n{heading}\n{}\n", sheet::results(context)))
            }
            _ => None,
        };
        step.events.iter().filter_map(describe).collect()
    }

    fn explain(context: MatchContext<'_, SevensGame>, _: Seat, error: &ActionError) -> String {
        let prefs = context.prefs;
        match *error {
            ActionError::NotYourTurn => say!(prefs, "sevens-not-your-turn"),
            ActionError::NotInHand(card) => {
                say!(prefs, "sevens-not-in-hand", card = cards::name(prefs, card))
            }
            ActionError::WhichSuit(fitting) => {
                say!(prefs, "sevens-which-suit", cards = prefs.either(cards::names(prefs, fitting)))
            }
            ActionError::NoCardOfRank(rank) => {
                say!(prefs, "sevens-no-card-of-rank", rank = cards::rank(rank))
            }
            ActionError::MustOpen => say!(prefs, "sevens-must-open"),
            ActionError::NotPlayable { card, after } => {
                say!(
                    prefs,
                    "sevens-not-playable",
                    card = cards::name(prefs, card),
                    after = cards::name(prefs, after)
                )
            }
            ActionError::MustPlay(playable) => {
                say!(prefs, "sevens-must-play", cards = prefs.either(cards::names(prefs, playable)))
            }
            ActionError::MustCover => say!(prefs, "sevens-must-cover"),
            ActionError::MustPass => say!(prefs, "sevens-must-pass"),
            _ => say!(prefs, "sevens-unreadable"),
        }
    }

    fn hint(context: MatchContext<'_, SevensGame>, seat: Seat, _: usize) -> Hint<SevensGame> {
        hint::hint(context, seat)
    }

    fn notate(&self, prefs: &Prefs, action: &Action) -> Option<String> {
        Some(match *action {
            Action::Play(card) => {
                say!(prefs, "sevens-action-play", card = cards::typed(prefs, card))
            }
            Action::Cover(card) => {
                say!(prefs, "sevens-action-cover", card = cards::typed(prefs, card))
            }
            _ => say!(prefs, "sevens-action-pass"),
        })
    }

    fn command(
        context: MatchContext<'_, SevensGame>,
        word: &str,
        rest: &str,
    ) -> Option<Result<Reply, InputError>> {
        matches!((word, rest), ("scores" | "score", "")).then(|| Ok(sheet::whole(context)))
    }
}
