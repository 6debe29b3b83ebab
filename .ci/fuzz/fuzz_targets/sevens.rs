//! Cards, actions and deals are refused, or survive being written again.

#![no_main]

use common::{Card, CardSet, Game, Seed};
use sevens_core::{Config, Hands, Rules, SevensGame};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(card) = text.parse::<Card>() {
        assert_eq!(card.to_string(), text);
    }
    if let Ok(cards) = serde_json::from_str::<CardSet>(text) {
        assert_eq!(serde_json::from_str(&serde_json::to_string(&cards).unwrap()).ok(), Some(cards));
    }

    // The first line may set the game up, and every line is typed at it.
    let first = text.lines().next().unwrap_or_default();
    let mut config = serde_json::from_str::<Config>(first).unwrap_or_default();
    if let Ok(hands) = first.parse::<Hands>() {
        assert_eq!(hands.to_string().parse(), Ok(hands));
        config = config.with_rules(Rules::FanTan).with_hands(hands);
    }
    let Ok(mut game) = SevensGame::new(&config, Seed::new(7)) else { return };
    for line in text.lines() {
        let Some(seat) = game.deal().turn() else { return };
        let Ok(action) = game.read(seat, line) else { continue };
        assert_eq!(action.to_string().parse(), Ok(action));
        let before = game.clone();
        let is_accepted = game.apply(seat, action).is_ok();
        assert_eq!(is_accepted, before.deal().legal_actions().contains(&action));
        assert!(is_accepted || game == before);
    }
});
