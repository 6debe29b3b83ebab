//! A hint in words.

use cli::{Hint, Scene, say, words};
use common::{CardSet, Game, Level, Seat};
use sevens_core::{Action, Reason, SearchBot, SevensGame};

use crate::cards;

pub fn hint(scene: Scene<'_, SevensGame>, seat: Seat) -> Hint<SevensGame> {
    let (view, mut rng) = (scene.game().view(seat), scene.played.stream(seat));
    let Some(hint) = SearchBot::at_level(Level::MAX).hint(view, &mut rng) else {
        return Hint { text: say!("sevens-not-your-turn"), action: None };
    };
    let action = match hint.action() {
        Action::Play(card) => say!("sevens-hint-play", card = cards::name(card)),
        Action::Cover(card) => say!("sevens-hint-cover", card = cards::name(card)),
        _ => say!("sevens-hint-pass"),
    };
    let text = say!(
        "sevens-hint",
        action = action,
        why = why(hint.reason()),
        points = format!("{:.0}", hint.expected_points()),
        chance = format!("{:.0}%", hint.win_chance() * 100.0),
    );
    Hint { text, action: Some(hint.action()) }
}

fn why(reason: Reason) -> String {
    let list = |cards: CardSet| words::list(cards.iter().map(cards::name));
    match reason {
        Reason::Forced => say!("sevens-why-forced"),
        Reason::ClearsWay { cards, .. } => say!("sevens-why-clears-way", cards = list(cards)),
        Reason::HoldsBack { card, cards, .. } => {
            say!("sevens-why-holds-back", card = cards::name(card), cards = list(cards))
        }
        Reason::OpensNothing => say!("sevens-why-opens-nothing"),
        Reason::AlreadyBlocked => say!("sevens-why-already-blocked"),
        Reason::BlocksOthers { cards, .. } => say!("sevens-why-blocks-others", cards = list(cards)),
        Reason::CostsOnlyItself => say!("sevens-why-costs-only-itself"),
        _ => say!("sevens-why-plays-out-best"),
    }
}
