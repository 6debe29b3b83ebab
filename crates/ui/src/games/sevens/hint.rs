//! A hint in words.

use common::{CardSet, Game, Level, Seat};
use sevens_core::{Action, Reason, SearchBot, SevensGame};

use super::cards;
use crate::{
    play::{Hint, MatchContext},
    say,
    text::Prefs,
};

pub fn hint(context: MatchContext<'_, SevensGame>, seat: Seat) -> Hint<SevensGame> {
    let prefs = context.prefs;
    let (view, mut rng) = (context.game().view(seat), context.played.stream(seat));
    let Some(hint) = SearchBot::at_level(Level::MAX).hint(view, &mut rng) else {
        return Hint { text: say!(prefs, "sevens-not-your-turn"), action: None };
    };
    let action = match hint.action() {
        Action::Play(card) => say!(prefs, "sevens-hint-play", card = cards::name(prefs, card)),
        Action::Cover(card) => say!(prefs, "sevens-hint-cover", card = cards::name(prefs, card)),
        _ => say!(prefs, "sevens-hint-pass"),
    };
    let text = say!(
        prefs,
        "sevens-hint",
        action,
        why = why(prefs, hint.reason()),
        points = format!("{:.0}", hint.expected_points()),
        chance = format!("{:.0}%", hint.win_chance() * 100.0),
    );
    Hint { text, action: Some(hint.action()) }
}

fn why(prefs: &Prefs, reason: Reason) -> String {
    let list = |cards: CardSet| prefs.list(cards::names(prefs, cards));
    match reason {
        Reason::Forced => say!(prefs, "sevens-why-forced"),
        Reason::ClearsWay { cards, .. } => {
            say!(prefs, "sevens-why-clears-way", cards = list(cards))
        }
        Reason::HoldsBack { card, cards, .. } => {
            say!(
                prefs,
                "sevens-why-holds-back",
                card = cards::name(prefs, card),
                cards = list(cards)
            )
        }
        Reason::OpensNothing => say!(prefs, "sevens-why-opens-nothing"),
        Reason::AlreadyBlocked => say!(prefs, "sevens-why-already-blocked"),
        Reason::BlocksOthers { cards, .. } => {
            say!(prefs, "sevens-why-blocks-others", cards = list(cards))
        }
        Reason::CostsOnlyItself => say!(prefs, "sevens-why-costs-only-itself"),
        _ => say!(prefs, "sevens-why-plays-out-best"),
    }
}
